project:
  type: website
  output-dir: _docs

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
      - section: Metrics
        contents: "01_metrics/*.ipynb"
      - section: Losses
        contents: "02_losses/*.ipynb"
      - section: Training
        contents: "03_training/*.ipynb"
      - section: Experiments
        contents: "04_experiments/*.ipynb"
      - section: The guarantee
        contents: "05_guarantee/*.ipynb"
      - section: Models
        contents: "06_models/*.ipynb"
      - section: Inputs and feeds
        contents: "07_inputs/*.ipynb"
      - section: Patients
        contents: "08_patients/*.ipynb"
      - section: Estimators
        contents: "09_estimators/*.ipynb"
      - section: Cohorts
        contents: "10_cohorts/*.ipynb"
      - section: Tables
        contents: "11_tables/*.ipynb"
      - section: Data sets
        contents: "12_datasets/*.ipynb"
      - section: Studies
        contents: "13_studies/*.ipynb"
      - section: Workflow
        contents: "14_workflow/*.ipynb"
      - section: Benchmarks
        contents: "15_benchmarks/*.ipynb"
      - section: Reference
        contents: "16_reference/*.ipynb"
      - section: Utilities
        contents: "99_utils/*.ipynb"
