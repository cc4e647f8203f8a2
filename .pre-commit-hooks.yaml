- id: ravenspec-validate
  name: ravenspec validate
  description: Find what is wrong in stimuli, specs and expected results.
  entry: ravenspec validate
  language: python
  # Other YAML and JSON files share these suffixes, so those are taken only from stimuli/ folders.
  files: '(?i)(\.(krf|meld|dgr|vcb)|(\.(spec|claims|recording)|(^|/)stimuli/.*)\.(ya?ml|json))$'
  require_serial: true
- id: ravenspec-check
  name: ravenspec check
  description: Run every spec in the repository against its expected results.
  entry: ravenspec check .
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-push, manual]
