support_lib = static_library(
  'support',
  'support/enumeration.c',
  'support/puzzles.c',
  'support/support.c',
  'support/timing.c',
  dependencies: diff_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: diff_dep,
)

test_env = environment(
  {
    'ALG_LEVEL_TOOL': level_tool.full_path(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
  },
)

# Each folder adds its files, with what they need besides the support library.
unit_tests = {}
subdir('core')
subdir('formats')
subdir('edit')
subdir('solver')
subdir('pack')
subdir('check')
subdir('design')
subdir('diff')
subdir('render')
subdir('session')
subdir('cli')

foreach source, dependencies : unit_tests
  name = source.split('/test-')[1].split('.')[0]
  test(
    name,
    executable(f'test-@name@', source, dependencies: [support_dep, dependencies]),
    depends: level_tool,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

# Debian's modules belong to Debian's Python, which may not be the first on the path.
python = find_program('/usr/bin/python3', 'python3')

test('layers', python, args: files('test_layers.py'), suite: 'unit')
test(
  'translations',
  python,
  args: files('test_translations.py'),
  depends: [level_tool, catalogues],
  env: {
    'ALG_LEVEL_TOOL': level_tool.full_path(),
    'ALG_LOCALE_DIR': meson.project_build_root() / 'po',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
  },
  suite: 'unit',
  timeout: 120,
)
test(
  'file-type',
  python,
  args: files('test_file_type.py'),
  env: {'LC_ALL': 'C.UTF-8'},
  suite: 'outside',
  timeout: 120,
)
subdir('fuzz')
subdir('outside')
subdir('window')

# Each name is a benchmarks/bench-NAME.c.
benchmarks = {
  'check': [],
  'export': [export_dep],
  'generate': [],
  'mend': [],
  'pack': [],
  'review': [],
  'solver': [],
  'verdict': [],
}

foreach name, dependencies : benchmarks
  benchmark(
    name,
    executable(f'bench-@name@', f'benchmarks/bench-@name@.c', dependencies: [support_dep, dependencies]),
    depends: level_tool,
    env: {'ALG_LEVEL_TOOL': level_tool.full_path(), 'G_TEST_SRCDIR': meson.current_source_dir()},
    timeout: 1200,
    verbose: true,
  )
endforeach

foreach name : ['design', 'window', 'workspace']
  benchmark(
    name,
    find_program('window/desktop'),
    args: executable(
      f'bench-@name@',
      f'benchmarks/bench-@name@.c',
      'window/main-loop.c',
      dependencies: [support_dep, ui_dep],
    ),
    depends: schemas,
    env: {'GTK_A11Y': 'none', 'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    timeout: 600,
    verbose: true,
  )
endforeach

x11_dep = dependency('x11', required: false, disabler: true, include_type: 'system')
benchmark(
  'startup',
  find_program('window/desktop'),
  args: [
    executable(
      'bench-startup',
      'benchmarks/bench-startup.c',
      dependencies: [support_dep, export_dep, x11_dep],
    ),
    studio,
  ],
  depends: schemas,
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  timeout: 600,
  verbose: true,
)
