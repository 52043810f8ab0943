config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# A folder uses only those before it.
subdir('core')
subdir('formats')
subdir('analysis')
subdir('render')
subdir('export')
subdir('editor')
subdir('cli')
subdir('ui')
