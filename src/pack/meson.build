pack_deps = [formats_dep]
pack_lib = static_library(
  'pack',
  'apply.c',
  'folder-lock.c',
  'listing.c',
  'pack-edit.c',
  'pack-file.c',
  'pack.c',
  'parallel.c',
  'placing.c',
  'transaction.c',
  dependencies: pack_deps,
)
pack_dep = declare_dependency(link_with: pack_lib, dependencies: pack_deps)
