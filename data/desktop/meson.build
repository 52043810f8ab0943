# What makes the programs part of a desktop and of a shell.

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: f'@application_id@.desktop.in',
  output: f'@application_id@.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
  install_tag: 'file-type',
)

# AppStream takes screenshots only by web address, so without one they become a comment.
screenshot_url = get_option('screenshot_url')
metainfo_file = i18n.merge_file(
  input: configure_file(
    input: f'@application_id@.metainfo.xml.in',
    output: f'@application_id@.metainfo.xml.in',
    configuration: {
      'SCREENSHOT_URL': screenshot_url,
      'IF_SCREENSHOTS': screenshot_url == '' ? '<!--' : '',
      'END_IF': screenshot_url == '' ? '-->' : '',
    },
  ),
  output: f'@application_id@.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: f'@application_id@.mime.xml',
  output: f'@application_id@.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
  install_tag: 'file-type',
)

# File managers read only these caches. A package manager renews them itself.
foreach tool, folder : {'update-mime-database': 'mime', 'update-desktop-database': 'applications'}
  updater = find_program(tool, required: false, native: true)
  if updater.found()
    meson.add_install_script(
      updater,
      get_option('prefix') / datadir / folder,
      install_tag: 'file-type',
      skip_if_destdir: true,
    )
  endif
endforeach

install_data(f'../icons/@application_id@.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  f'../icons/@application_id@-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_data('../level.schema.json', install_dir: datadir / meson.project_name())
foreach program : ['algorithy-level', 'algorithy-studio']
  install_data(
    'completion.bash',
    rename: program,
    install_dir: datadir / 'bash-completion/completions',
  )
  install_man(f'@program@.1')
endforeach
