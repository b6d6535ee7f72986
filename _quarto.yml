project:
  type: website
  output-dir: _docs

filters: [signatures.lua]

format:
  html:
    theme: [default, styles.scss]
    toc: true
    html-math-method: mathml
    code-summary: "Show the code"
    code-overflow: wrap
    tbl-colwidths: false
    grid:
      body-width: 950px

website:
  title: false_alarm
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - section: The method
        contents: "0*.ipynb"
      - section: Experiments
        contents: "1*.ipynb"
      - section: Your own model
        contents: "2*.ipynb"
      - section: Hospital data
        contents: "3*.ipynb"
      - section: Studies
        contents: "4*.ipynb"
      - section: Tools
        contents: "5*.ipynb"
      - section: Benchmarks
        contents: "6*.ipynb"
      - section: Reference
        contents: "7*.ipynb"
      - section: Internals
        contents: "9*.ipynb"
