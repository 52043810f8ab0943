#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/cli.h"

#define MAX_MEBIBYTES (G_MAXSIZE >> 20)

static gboolean
parse_timeout (const char *option, const char *value, gpointer data, GError **error)
{
  AlgLimits *limits = data;
  char *end;

  limits->timeout = g_ascii_strtod (value, &end);
  if (end == value || *end != '\0' || isnan (limits->timeout) || limits->timeout <= 0) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s needs a number of seconds above 0, and “%s” is not one"), option, value);
    return FALSE;
  }
  return TRUE;
}

static gboolean
parse_count (const char *option, const char *value, guint64 max, guint64 *count, GError **error)
{
  if (g_ascii_string_to_unsigned (value, 10, 1, max, count, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
parse_threads (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 threads = 0;
  gboolean ok = parse_count (option, value, ALG_MAX_THREADS, &threads, error);

  ((AlgLimits *) data)->threads = threads;
  return ok;
}

static gboolean
parse_memory (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 mebibytes = 0;
  gboolean ok = parse_count (option, value, MAX_MEBIBYTES, &mebibytes, error);

  ((AlgLimits *) data)->memory = mebibytes << 20;
  return ok;
}

void
alg_cli_add_limit_options (GOptionContext *context, AlgLimits *limits)
{
  static const GOptionEntry options[] = {
    { "timeout", 0, 0, G_OPTION_ARG_CALLBACK, parse_timeout,
      N_ ("Search and run each level for at most S seconds (default: 10; “inf” for no limit)"),
      "S" },
    { "threads", 0, 0, G_OPTION_ARG_CALLBACK, parse_threads,
      N_ ("Search on N threads (default: one for each core)"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_CALLBACK, parse_memory,
      N_ ("Let a search or a run take at most N MiB (default: 1024)"), "N" },
    { NULL },
  };

  *limits = (AlgLimits){ .timeout = ALG_DEFAULT_TIMEOUT };
  g_option_context_set_main_group (context, g_option_group_new (NULL, NULL, NULL, limits, NULL));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}
