pack_fixture_dep = declare_dependency(sources: files('fixture.c'))

# The linker sends the product's file operations through faults.c, in this test alone.
fault_link_args = []
foreach function : [
  'flock',
  'fsync',
  'g_file_set_contents_full',
  'g_file_trash',
  'lstat64',
  'open64',
  'rename',
  'unlink',
]
  fault_link_args += f'-Wl,--wrap=@function@'
endforeach
faults_dep = declare_dependency(sources: files('faults.c'), link_args: fault_link_args)

unit_tests += {
  'pack/test-game-index.c': [],
  'pack/test-interruptions.c': [pack_fixture_dep, faults_dep],
  'pack/test-pack-edit.c': [pack_fixture_dep],
  'pack/test-pack.c': [pack_fixture_dep],
  'pack/test-place-command.c': [pack_fixture_dep],
  'pack/test-placing.c': [pack_fixture_dep],
}
