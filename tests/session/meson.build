waiting_dep = declare_dependency(sources: files('waiting.c'), dependencies: session_dep)

foreach name : ['arranging', 'document', 'editor', 'random-editing', 'same-findings', 'scheduler', 'workspace']
  unit_tests += {f'session/test-@name@.c': [waiting_dep]}
endforeach

# It notes on which thread each of these is called.
watched_calls = []
foreach function : ['alg_file_load', 'alg_level_save', 'alg_pack_edit_apply', 'alg_pack_read']
  watched_calls += f'-Wl,--wrap=@function@'
endforeach
unit_tests += {
  'session/test-main-thread.c': [waiting_dep, declare_dependency(link_args: watched_calls)],
}
