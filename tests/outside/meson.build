# Tests that hand our output to other people's programs. build-aux/test installs them all; a test
# whose programs or Python modules are missing is left out.
outside_tests = {
  'desktop': {'programs': ['appstreamcli', 'desktop-file-validate', 'groff', 'rsvg-convert']},
  'exports': {'programs': ['rsvg-convert', 'tiled', 'tmxrasterizer'], 'modules': ['PIL']},
  'page': {'programs': ['chromium'], 'modules': ['PIL']},
  'reviews': {'programs': ['git'], 'modules': ['PIL']},
  'schema': {'modules': ['jsonschema']},
}

foreach name, needs : outside_tests
  missing = []
  foreach program : needs.get('programs', [])
    missing += find_program(program, required: false).found() ? [] : program
  endforeach
  foreach module : needs.get('modules', [])
    found = run_command(python, '-c', f'import @module@', check: false).returncode() == 0
    missing += found ? [] : module
  endforeach

  if missing.length() > 0
    message(f'The test “@name@” is left out. It needs:', ', '.join(missing))
    continue
  endif
  test(
    name,
    python,
    args: files(f'test_@name@.py'),
    depends: [level_tool, desktop_file, metainfo_file],
    env: test_env,
    suite: 'outside',
    timeout: 120,
  )
endforeach
