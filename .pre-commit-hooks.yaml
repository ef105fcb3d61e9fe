- id: nounsense-lint
  name: nounsense lint
  description: Flag long noun clusters in prose.
  entry: nounsense lint
  language: python
  files: (?i)\.(md|markdown|mdx|txt|html?)$
  require_serial: true
