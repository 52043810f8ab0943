schemas = gnome.compile_schemas(build_by_default: true, depend_files: f'@application_id@.gschema.xml')
install_data(f'@application_id@.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

subdir('desktop')
