// Sweep: many runs in background workers, for each value of one or two settings.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import { withTools } from "../engine/hosts.js";
import { runStudy, type StudyProgress } from "../engine/study.js";
import type { SweepForm, SweepMenu, SweepReport } from "../generated/pastlife-tools.js";
import sweepStyles from "../styles/sweep.css" with { type: "text" };
import type { PanelView } from "../views/panel.js";
import { entered, grouped, note, type Part, type Stage } from "../views/parts.js";
import { scrollPanelTo } from "../views/scroll.js";
import { addStyles } from "../views/styles.js";
import { download } from "./download.js";
import { Curve } from "./sweep-curve.js";
import { pointTable } from "./sweep-table.js";

const PLACE = "sweep";

/** A setting to vary. With no path, its row of the form is not in use. */
interface Varied {
  path: string;
  values: string;
}

interface Draft {
  /** Whether it varies the example's configuration, rather than the board's. */
  isExample: boolean;
  varied: [Varied, Varied];
  seeds: string;
  steps: string;
  from: string;
  every: string;
  /** The key of the series that is shown. */
  count: string;
}

function exampleDraft({ example: { vary, seeds, steps, from, every }, count }: SweepMenu): Draft {
  const varied = (text = "=") => {
    const [path = "", values = ""] = text.split("=");
    return { path, values };
  };
  return { isExample: true, varied: [varied(vary[0]), varied(vary[1])], seeds, steps, from, every, count };
}

export class SweepPanel implements PanelView {
  #experiment: string | undefined;
  #isLoading = false;
  #editor: { menu: SweepMenu; draft: Draft } | undefined;
  #job: AbortController | undefined;
  /** The last sweep that was asked for, and what has come of it. */
  #asked: SweepForm | undefined;
  #progress: StudyProgress<SweepReport> | undefined;
  readonly #curve = new Curve();

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#stop();
    this.#curve.close();
  }

  render({ driver, canvas }: Stage): TemplateResult {
    addStyles(canvas.getRootNode() as ShadowRoot, sweepStyles);
    if (this.#experiment !== driver.experiment.id) this.#loadMenu(driver);
    if (this.#isLoading) return html`<p class="loading">Loading…</p>`;
    if (!this.#editor) {
      return html`<section>
        ${note(driver, PLACE)}
        <button class="inline" @click=${() => this.#loadMenu(driver)}>Try again</button>
      </section>`;
    }
    const { menu, draft } = this.#editor;
    return html`${keyed(menu, this.#form(driver, menu, draft))}${this.#results(driver, draft)}`;
  }

  async #loadMenu(driver: Driver): Promise<void> {
    const { id } = driver.experiment;
    this.#job?.abort();
    [this.#experiment, this.#editor, this.#asked, this.#progress] = [id, undefined, undefined, undefined];
    this.#isLoading = true;
    try {
      const menu = await withTools((host) => host.sweepMenu(id));
      if (this.#experiment === id) this.#editor = { menu, draft: exampleDraft(menu) };
    } catch (error) {
      driver.report(error as Error, PLACE);
    }
    this.#isLoading = false;
    this.update();
  }

  #form(driver: Driver, menu: SweepMenu, draft: Draft): TemplateResult {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      if (this.#job) this.#stop();
      else this.#run(driver, menu, draft, event.target as Element);
    };
    const chooseBase = (event: Event) => {
      Object.assign(draft, entered(event) === "example" ? exampleDraft(menu) : { isExample: false });
      this.update();
    };
    const number = (label: string, key: "seeds" | "steps" | "from" | "every") =>
      html`<label class="field">${label}<input type="text" inputmode="numeric" autocomplete="off" .value=${live(draft[key])}
        @input=${(event: Event) => (draft[key] = entered(event))}></label>`;
    const { done = 0, total = 1 } = this.#progress ?? {};
    return html`<form @submit=${submit}>
      <section>
        <div class="controls sweep-form">
          <label class="field across">Sweep of<select @change=${chooseBase}>
            <option value="example">Example: ${menu.question}</option>
            <option>This board's start and rules</option>
          </select></label>
          ${this.#varied(menu, draft.varied[0], true)}${this.#varied(menu, draft.varied[1], false)}
          <div class="across numbers">
            ${number("Seeds", "seeds")}${number("Steps", "steps")}${number("Average from", "from")}${number("Every", "every")}
          </div>
          <button class="primary">${this.#job ? "Stop" : "Run sweep"}</button>
          ${this.#job ? html`<progress aria-label="Sweep" max=${total} value=${done}></progress>` : nothing}
        </div>
        ${note(driver, PLACE)}
        ${this.#progress ? nothing : (this.#configurationButton() ?? html`<p class="sentence">It runs each value with several seeds, and averages counts that it takes every few Steps near the end.</p>`)}
      </section>
    </form>`;
  }

  #varied({ variables }: SweepMenu, varied: Varied, isFirst: boolean): TemplateResult {
    const choose = (event: Event) => {
      varied.path = entered(event);
      varied.values = variables.find(({ path }) => path === varied.path)?.suggestion ?? "";
      this.update();
    };
    const options = [...(isFirst ? [] : [{ path: "", name: "Nothing else" }]), ...variables].map(
      ({ path, name }) => html`<option value=${path} .selected=${live(path === varied.path)}>${name}</option>`,
    );
    const values = html`<label class="field">${isFirst ? "Values" : "Its values"}<input type="text" autocomplete="off"
      title="A list such as 1,4,8, or a range with a stride such as 10..60:10" .value=${live(varied.values)}
      @input=${(event: Event) => (varied.values = entered(event))}></label>`;
    return html`
      <label class="field">${isFirst ? "Vary" : "And vary"}<select @change=${choose}>${options}</select></label>
      ${varied.path ? values : nothing}`;
  }

  #results(driver: Driver, draft: Draft): Part {
    const [asked, progress, { series, id }] = [this.#asked, this.#progress, driver.experiment];
    if (!asked || !progress) return nothing;
    const { report, done, total } = progress;
    const place = series.findIndex(({ key }) => key === draft.count);
    const shown = {
      axes: report.axes,
      estimates: report.points.flatMap((point) => point[place] ?? []),
      color: series[place]?.color ?? "",
      open: (point: number) => openRun(driver, asked, point),
    };
    const chooseCount = (event: Event) => {
      draft.count = entered(event);
      this.update();
    };
    const counts = series.map(
      ({ key, name }) => html`<option value=${key} .selected=${live(key === draft.count)}>${name}, % of cells</option>`,
    );
    const isCurve = report.axes.length === 1;
    return html`<section class="sweep">
      <select aria-label="Count" @change=${chooseCount}>${counts}</select>
      ${isCurve ? this.#curve.render(shown) : nothing}${pointTable(shown)}
      <p class="sentence">
        ${grouped(done)} of ${grouped(total)} runs. ${isCurve ? "Bars and ± show one standard error. " : ""}Choose a point to open its first run.
      </p>
      <div class="links">
        <button class="inline" @click=${() => download(`pastlife-${id}-sweep.csv`, report.csv)}>Download CSV</button>
        ${this.#configurationButton()}
      </div>
    </section>`;
  }

  /** The file that the command line needs to run the same sweep. */
  #configurationButton(): TemplateResult | undefined {
    const asked = this.#asked;
    if (!asked) return undefined;
    return html`<button type="button" class="inline" @click=${() => download("configuration.json", asked.configuration)}>Download its configuration</button>`;
  }

  async #run(driver: Driver, { example }: SweepMenu, draft: Draft, form: Element): Promise<void> {
    const job = new AbortController();
    [this.#job, this.#asked, this.#progress] = [job, undefined, undefined];
    driver.notify(undefined);
    try {
      const { isExample, varied, seeds, steps, from, every } = draft;
      const vary = varied.filter(({ path }) => path).map(({ path, values }) => `${path}=${values}`);
      const configuration = isExample ? example.configuration : await driver.ask((board) => board.configuration());
      this.#asked = { configuration, vary, seeds, steps, from, every };
      await runStudy<SweepReport>({ sweep: this.#asked }, job.signal, (progress) => {
        if (!this.#progress) requestAnimationFrame(() => scrollPanelTo(form.querySelector(".primary")));
        this.#progress = progress;
        this.update();
      });
    } catch (error) {
      if (!job.signal.aborted) driver.report(error as Error, PLACE);
    } finally {
      if (this.#job === job) this.#stop();
    }
  }

  #stop(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.update();
  }
}

async function openRun(driver: Driver, form: SweepForm, point: number): Promise<void> {
  try {
    const text = await withTools((host) => host.sweepRun(form, point));
    driver.send({ visit: { text, plays: mayAutoplay() } }, PLACE);
  } catch (error) {
    driver.report(error as Error, PLACE);
  }
}
