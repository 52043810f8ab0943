# po/update extracts the messages and brings the catalogues up to date.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

meson.add_devenv({'ALG_LOCALE_DIR': meson.current_build_dir()})
