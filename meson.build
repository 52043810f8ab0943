project(
  'algorithy-studio',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 0.62.0',
  # This is C23, by the only name that Meson knows it by before 1.4.
  default_options: ['c_std=gnu2x', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# Clang builds the fuzz targets.
least_compilers = {'gcc': '16', 'clang': '22'}
if cc.version().version_compare('<' + least_compilers.get(cc.get_id(), '0'))
  error('The studio needs GCC 16 or Clang 22, and this is', cc.get_id(), cc.version() + '.',
        'Name one in CC, and delete the build folder.')
elif not get_option('c_std').endswith('2x') and not get_option('c_std').endswith('23')
  error('The studio is written in C23, and this build folder is set to', get_option('c_std') + '.',
        'Delete the build folder.')
endif

application_id = 'org.algorithy.Studio'

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

# One source builds on the oldest and the newest stack, so the API is pinned to the oldest.
foreach library, version : {'GLIB': '2_74', 'JSON': '1_6', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@library@_VERSION_@bound@=@library@_VERSION_@version@', language: 'c')
  endforeach
endforeach

add_project_arguments(
  '-DG_LOG_DOMAIN="Algorithy"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('src')
subdir('data')
subdir('po')

# All that it takes to run the programs from the build folder.
alias_target('programs', studio, level_tool, schemas, catalogues)

if get_option('tests')
  subdir('tests')
endif
