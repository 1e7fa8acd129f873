name: Test and publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/pastlife
          key: tools-${{ hashFiles('Cargo.toml', 'Trunk.toml') }}
      - name: Install the programs that some tests are skipped without
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends golly parallel webkit2gtk-driver xvfb xauth
      - id: pages
        uses: actions/configure-pages@v6
      # The tests build dist/, so what is published is what passed them.
      - run: npm test
        env:
          PASTLIFE_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
