site_name: trafficenvs
site_description: Reinforcement-learning environments for traffic signals, vehicle routing and job shops
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections, navigation.footer]
validation:
  omitted_files: warn
  anchors: warn
exclude_docs: images/redraw.py
markdown_extensions:
  - pymdownx.superfences
  - toc:
      permalink: true
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            show_bases: false
            merge_init_into_class: true
            members_order: source
nav:
  - index.md
  - tutorial.md
  - Using it:
      - interfaces.md
      - scenarios.md
      - incidents.md
      - pedestrians.md
      - pictures.md
      - figures.md
      - evaluation.md
      - benchmark.md
      - trainers.md
  - Signals:
      - signals.md
      - envs/signal-v0.md
      - envs/signal-counts-v0.md
      - envs/signal-saturation-v0.md
      - envs/signal-priority-v0.md
      - make-your-own.md
      - any-network.md
      - pretrained.md
      - coming-from-sumo-rl.md
      - reproductions/lit.md
      - reproductions/ditlcs.md
  - Routing:
      - envs/routing-v0.md
      - envs/signal-routing-v0.md
      - envs/navigation-v0.md
      - routing-batches.md
      - reproductions/signals-and-guidance.md
  - Job shop:
      - envs/job-shop-v0.md
      - envs/job-shop-direct-v0.md
      - job-shop-instances.md
      - job-shop-study.md
      - envs/digit-game-v0.md
      - reproductions/job-shop.md
      - reproductions/method.md
  - Your own network:
      - from-a-map.md
      - importing.md
      - demand-tables.md
      - scenario-files.md
  - Engines:
      - native-engine.md
      - sumo-engine.md
      - compare.md
      - speed.md
  - Reference:
      - api.md
      - limits.md
      - architecture.md
      - development.md
