pack_deps = [formats_dep]
pack_lib = static_library(
  'pack',
  'folder-lock.c',
  'pack-file.c',
  'pack.c',
  'parallel.c',
  'transaction.c',
  dependencies: pack_deps,
)
pack_dep = declare_dependency(link_with: pack_lib, dependencies: pack_deps)
