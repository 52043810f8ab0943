slow_display = shared_module(
  'slow-display',
  'slow-display.c',
  dependencies: dependency('xi', include_type: 'system').partial_dependency(compile_args: true),
  override_options: 'b_sanitize=none',
)

# Each file gets a display of its own. They run one at a time, since real input needs a quick answer.
foreach name : [
  'accessibility',
  'editing',
  'evidence',
  'files',
  'generating',
  'hands',
  'mending',
  'pack',
  'players',
  'review',
  'session',
  'storm',
  'wayland',
]
  test(
    f'window-@name@',
    files('desktop'),
    args: [python.full_path(), files(f'test_@name@.py'), '--verbose'],
    depends: [studio, level_tool, schemas, slow_display],
    env: {
      'ALG_LEVEL_TOOL': level_tool.full_path(),
      'ALG_SLOW_DISPLAY': slow_display.full_path(),
      'ALG_STUDIO': studio.full_path(),
    },
    is_parallel: false,
    suite: name in ['generating', 'wayland'] ? ['window', name] : 'window',
    timeout: 900,
  )
endforeach

# What is cut short cannot be seen from outside, so this one has the window in its own process.
fit_test = executable('test-fit', 'test-fit.c', 'main-loop.c', dependencies: [support_dep, ui_dep])
foreach language : ['en', 'de', 'sr@latin']
  test(
    f'window-fit-@language@',
    files('desktop'),
    args: ['env', f'LANGUAGE=@language@', fit_test],
    depends: [schemas, catalogues],
    env: {
      'ALG_LOCALE_DIR': meson.project_build_root() / 'po',
      'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
      'GTK_A11Y': 'none',
    },
    is_parallel: false,
    suite: 'window',
    timeout: 300,
  )
endforeach

test(
  'window-start',
  files('desktop'),
  args: executable('test-start', 'test-start.c', 'main-loop.c', dependencies: [support_dep, ui_dep]),
  depends: schemas,
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data', 'GTK_A11Y': 'none'},
  is_parallel: false,
  suite: 'window',
)
