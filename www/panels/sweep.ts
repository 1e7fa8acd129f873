// Sweep: many runs in background workers, for each value of one or two settings.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import { withTools } from "../engine/hosts.js";
import type { SweepForm, SweepMenu, SweepReport } from "../generated/pastlife-tools.js";
import sweepStyles from "../styles/sweep.css" with { type: "text" };
import type { PanelView } from "../views/panel.js";
import { entered, grouped, note, type Part, type Stage } from "../views/parts.js";
import { scrollPanelTo } from "../views/scroll.js";
import { addStyles } from "../views/styles.js";
import { download } from "./download.js";
import { StudyJob } from "./job.js";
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

/** The form as it is filled in for a sweep. */
function draftOf({ configuration, vary, seeds, steps, from, every }: SweepForm, { example, count }: SweepMenu): Draft {
  const varied = (text = "=") => {
    const [path = "", values = ""] = text.split("=");
    return { path, values };
  };
  const isExample = configuration === example.configuration;
  return { isExample, varied: [varied(vary[0]), varied(vary[1])], seeds, steps, from, every, count };
}

export class SweepPanel implements PanelView {
  #experiment: string | undefined;
  #isLoading = false;
  #editor: { menu: SweepMenu; draft: Draft } | undefined;
  /** The last sweep that was asked for, which may have been refused. */
  #asked: SweepForm | undefined;
  readonly #study: StudyJob<SweepReport>;
  readonly #curve = new Curve();

  constructor(private readonly update: () => void) {
    this.#study = new StudyJob(PLACE, update);
  }

  /** The sweep whose results are on show. */
  get #shown(): SweepForm | undefined {
    const request = this.#study.progress?.request;
    return request && "sweep" in request ? request.sweep : undefined;
  }

  close(): void {
    this.#study.stop();
    this.#curve.close();
  }

  render(stage: Stage): TemplateResult {
    const { driver, canvas } = stage;
    addStyles(canvas.getRootNode() as ShadowRoot, sweepStyles);
    if (this.#experiment !== driver.experiment.id) this.#loadMenu(stage);
    if (this.#isLoading) return html`<p class="loading">Loading…</p>`;
    if (!this.#editor) {
      return html`<section>
        ${note(driver, PLACE)}
        <button class="inline" @click=${() => this.#loadMenu(stage)}>Try again</button>
      </section>`;
    }
    const { menu, draft } = this.#editor;
    return html`${keyed(menu, this.#form(driver, menu, draft))}${this.#results(driver, draft)}`;
  }

  async #loadMenu({ driver, store }: Stage): Promise<void> {
    const { id } = driver.experiment;
    this.#study.clear(store && `${PLACE}-${id}`);
    [this.#experiment, this.#editor, this.#asked] = [id, undefined, undefined];
    this.#isLoading = true;
    try {
      const menu = await withTools((host) => host.sweepMenu(id));
      if (this.#experiment === id) this.#editor = { menu, draft: draftOf(this.#shown ?? menu.example, menu) };
    } catch (error) {
      driver.report(error as Error, PLACE);
    }
    this.#isLoading = false;
    this.update();
  }

  #form(driver: Driver, menu: SweepMenu, draft: Draft): TemplateResult {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      if (this.#study.isRunning) this.#study.stop();
      else this.#run(driver, menu, draft);
    };
    const chooseBase = (event: Event) => {
      Object.assign(draft, entered(event) === "example" ? draftOf(menu.example, menu) : { isExample: false });
      this.update();
    };
    const number = (label: string, key: "seeds" | "steps" | "from" | "every") =>
      html`<label class="field">${label}<input type="text" inputmode="numeric" autocomplete="off" .value=${live(draft[key])}
        @input=${(event: Event) => (draft[key] = entered(event))}></label>`;
    const refused = this.#refused(driver);
    const { done = 0, total = 1 } = this.#study.progress ?? {};
    return html`<form @submit=${submit}>
      <section>
        <div class="controls sweep-form">
          <label class="field across">Sweep of<select @change=${chooseBase}>
            <option value="example" .selected=${live(draft.isExample)}>Example: ${menu.question}</option>
            <option .selected=${live(!draft.isExample)}>This board's start and rules</option>
          </select></label>
          ${draft.isExample || driver.status.reproducible ? nothing : editsLeftOut(driver)}
          ${this.#varied(menu, draft.varied[0], true)}${this.#varied(menu, draft.varied[1], false)}
          <div class="across numbers">
            ${number("Seeds", "seeds")}${number("Steps", "steps")}${number("Average from", "from")}${number("Every", "every")}
          </div>
          <button class="primary">${this.#study.isRunning ? "Stop" : "Run sweep"}</button>
          ${this.#study.isRunning ? html`<progress aria-label="Sweep" max=${total} value=${done}></progress>` : nothing}
        </div>
        ${note(driver, PLACE)}
        ${refused ? configurationButton(refused) : nothing}
        ${this.#study.progress ? nothing : html`<p class="sentence">It runs each value with several seeds, and averages counts that it takes every few Steps near the end.</p>`}
      </section>
    </form>`;
  }

  /** A sweep that is too large is refused with a command, which needs its configuration. */
  #refused({ notice }: Driver): SweepForm | undefined {
    return notice?.place === PLACE && this.#asked !== this.#shown ? this.#asked : undefined;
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
    const [asked, progress, { series, id }] = [this.#shown, this.#study.progress, driver.experiment];
    if (!asked || !progress) return nothing;
    const { report, done, total } = progress;
    const index = series.findIndex(({ key }) => key === draft.count);
    const shown = {
      axes: report.axes,
      estimates: report.points.flatMap((point) => point[index] ?? []),
      color: series[index]?.color ?? "",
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
    return html`<section class="sweep" ${ref(revealResults)}>
      <p class="sentence">${report.setup}</p>
      <select aria-label="Count" @change=${chooseCount}>${counts}</select>
      ${isCurve ? this.#curve.render(shown) : nothing}${pointTable(shown)}
      <p class="sentence">
        ${grouped(done)} of ${grouped(total)} runs. ${isCurve ? "Bars and ± show one standard error. " : ""}Choose a point to open its first run.
      </p>
      <div class="links">
        <button class="inline" @click=${() => download(`pastlife-${id}-sweep.csv`, report.csv)}>Download CSV</button>
        ${this.#refused(driver) ? nothing : configurationButton(asked)}
      </div>
    </section>`;
  }

  #run(driver: Driver, { example }: SweepMenu, draft: Draft): void {
    this.#study.run(driver, async () => {
      const { isExample, varied, seeds, steps, from, every } = draft;
      const vary = varied.filter(({ path }) => path).map(({ path, values }) => `${path}=${values}`);
      const configuration = isExample ? example.configuration : await driver.ask((session) => session.configuration());
      this.#asked = { configuration, vary, seeds, steps, from, every };
      return { sweep: this.#asked };
    });
  }
}

function editsLeftOut(driver: Driver): TemplateResult {
  return html`<p class="note caveat across">Each run starts afresh, without your drawing or other edits.
    <button type="button" class="inline" @click=${() => driver.send("useAsStart", PLACE)}>Use this board as the start</button></p>`;
}

/** The file that the command line needs to run the same sweep. */
function configurationButton({ configuration }: SweepForm): TemplateResult {
  return html`<button type="button" class="inline" @click=${() => download("configuration.json", configuration)}>Download its configuration</button>`;
}

/** When the results appear, the panel scrolls until only the form's button is left above them. */
function revealResults(results: Element | undefined): void {
  requestAnimationFrame(() => scrollPanelTo(results?.parentElement?.querySelector(".primary")));
}

async function openRun(driver: Driver, form: SweepForm, point: number): Promise<void> {
  try {
    const text = await withTools((host) => host.sweepRun(form, point));
    driver.send({ browse: { text, plays: mayAutoplay() } }, PLACE);
  } catch (error) {
    driver.report(error as Error, PLACE);
  }
}
