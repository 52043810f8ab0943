/* With G_TEST_OPTION_ISOLATE_DIRS, GLib gives each test new user folders and leaks the old names on
 * purpose. A suppression would match only with slow unwinding, which makes the tests about ten
 * times slower. So under AddressSanitizer, each test first excuses those very strings. */

#pragma once

#include <glib.h>

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

static inline void
test_excuse_user_dirs (gpointer fixture, gconstpointer data)
{
  const void *const names[] = {
    g_get_home_dir (),         g_get_user_cache_dir (),     g_get_user_config_dir (),
    g_get_user_data_dir (),    g_get_user_runtime_dir (),   g_get_user_state_dir (),
    g_get_system_data_dirs (), g_get_system_config_dirs (),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    __lsan_ignore_object (names[i]);
}

#define g_test_add_data_func(path, data, func)                                                     \
  g_test_add_vtable (path, 0, data, test_excuse_user_dirs, (GTestFixtureFunc) (GCallback) (func),  \
                     NULL)
#define g_test_add_func(path, func) g_test_add_data_func (path, NULL, func)

#else

#define test_excuse_user_dirs(fixture, data)

#endif
