foreach name : ['level', 'link', 'program']
  target = executable(
    f'fuzz-@name@',
    f'fuzz-@name@.c',
    get_option('fuzzing') ? [] : 'replay.c',
    include_directories: include_directories('..'),
    dependencies: check_dep,
    link_args: get_option('fuzzing') ? '-fsanitize=fuzzer' : [],
  )
  if not get_option('fuzzing')
    test(
      f'fuzz-@name@',
      target,
      args: meson.current_source_dir() / 'seeds' / name,
      env: test_env,
      suite: 'unit',
    )
  endif
endforeach
