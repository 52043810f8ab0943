#include "config.h"

#include "cli/brief-options.h"

#include <glib/gi18n.h>

#include "formats/program-text.h"

void
alg_cli_add_brief_options (GOptionContext *context, AlgBriefOptions *options)
{
  /* Text that may be beyond ASCII is taken as a file name: it is UTF-8 whatever the locale says. */
  const GOptionEntry entries[] = {
    { "program", 0, 0, G_OPTION_ARG_FILENAME, &options->program,
      N_ ("Make levels for this solution"), N_ ("TEXT") },
    { "teach", 0, 0, G_OPTION_ARG_STRING, &options->teach,
      N_ ("Find a solution that needs these blocks"), N_ ("ACTION,…") },
    { "blocks", 0, 0, G_OPTION_ARG_STRING, &options->blocks,
      N_ ("With --teach: its size, with the start"), "N" },
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &options->like,
      N_ ("Take the solution, palette, size, looks and hazards from a level"), N_ ("FILE") },
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &options->keep,
      N_ ("With --like: keep W by H of its cells, from column X, row Y"), "X,Y,WxH" },
    { "palette", 0, 0, G_OPTION_ARG_STRING, &options->palette,
      N_ ("What players may use (default: the leaves, and the containers asked for)"),
      N_ ("ACTION,…") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &options->size, N_ ("The largest map (default: 11x11)"),
      "WxH" },
    { "ice", 0, 0, G_OPTION_ARG_NONE, &options->ice, N_ ("With ice that matters") },
    { "trap", 0, 0, G_OPTION_ARG_NONE, &options->trap,
      N_ ("With a trap that catches a simulated player") },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
alg_brief_options_clear (AlgBriefOptions *options)
{
  char *strings[] = { options->program, options->teach,   options->blocks, options->like,
                      options->keep,    options->palette, options->size };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
}

static gboolean
read_actions (const char *option, const char *text, AlgActionSet *actions)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);

  *actions = 0;
  for (char **name = names; *name != NULL; name++) {
    int action = alg_names_find (alg_action_names, g_strstrip (*name));

    if (action < 0)
      return alg_cli_refuse (NULL,
                             _ ("%s: “%s” is not a block: use move-forward, turn-left, turn-right, "
                                "for, while, if or switch"),
                             option, *name);
    *actions |= ALG_ACTION_BIT (action) & ALG_ALL_ACTIONS;
  }
  return *actions != 0 || alg_cli_refuse (NULL, _ ("%s names no block"), option);
}

/* @text has @count numbers, in the shape that @form shows. */
static gboolean
read_numbers (const char *option, const char *text, const char *form, int *numbers, guint count)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_regex_split_simple ("[,xX×]", valid, 0, 0);
  gboolean ok = g_strv_length (parts) == count;

  for (guint i = 0; i < count && ok; i++) {
    guint64 number = 0;

    ok = g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 0, G_MAXINT16, &number, NULL);
    numbers[i] = (int) number;
  }
  return ok ||
         alg_cli_refuse (NULL, _ ("%1$s takes %2$s, and “%3$s” is not that"), option, form, text);
}

static gboolean
read_kept (const char *text, AlgBrief *brief)
{
  int numbers[4] = {};

  if (!read_numbers ("--keep", text, "X,Y,WxH", numbers, 4))
    return FALSE;
  brief->kept = (AlgRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
  return (numbers[2] > 0 && numbers[3] > 0 && numbers[0] + numbers[2] <= brief->width &&
          numbers[1] + numbers[3] <= brief->height) ||
         alg_cli_refuse (NULL, _ ("The cells of --keep are not all on the map"));
}

static gboolean
read_subject (const AlgBriefOptions *options, AlgBrief *brief)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) model = NULL;
  int blocks = 0;

  if (options->like != NULL) {
    if ((model = alg_cli_load (options->like)) != NULL)
      *brief = alg_brief_from_level (model);
    return model != NULL && (options->keep == NULL || read_kept (options->keep, brief));
  }

  *brief = (AlgBrief){ .width = ALG_DEFAULT_BRIEF_SIDE, .height = ALG_DEFAULT_BRIEF_SIDE };
  if (options->program != NULL &&
      (brief->program = alg_program_parse (options->program, &error)) == NULL)
    return alg_cli_refuse (NULL, "--program: %s", error->message);
  if (options->teach != NULL) {
    if (!read_actions ("--teach", options->teach, &brief->taught) ||
        !read_numbers ("--blocks", options->blocks, "N", &blocks, 1))
      return FALSE;
    brief->blocks = blocks;
  }
  brief->palette = alg_brief_get_least_palette (brief);
  return TRUE;
}

gboolean
alg_cli_read_brief (const AlgBriefOptions *options, AlgBrief *brief)
{
  g_autofree char *fault = NULL;
  int size[2] = {};

  if ((options->program != NULL) + (options->teach != NULL) + (options->like != NULL) != 1)
    return alg_cli_refuse (NULL, _ ("Give one of --program, --teach and --like"));
  if ((options->teach != NULL) != (options->blocks != NULL))
    return alg_cli_refuse (NULL, _ ("--teach and --blocks go together"));
  if (options->keep != NULL && (options->like == NULL || options->size != NULL))
    return alg_cli_refuse (NULL, _ ("--keep goes with --like, and without --size"));
  if (!read_subject (options, brief) ||
      (options->palette != NULL && !read_actions ("--palette", options->palette, &brief->palette)))
    return FALSE;
  if (options->size != NULL) {
    if (!read_numbers ("--size", options->size, "WxH", size, 2))
      return FALSE;
    brief->width = size[0];
    brief->height = size[1];
  }
  brief->has_ice |= options->ice;
  brief->has_trap |= options->trap;

  fault = alg_brief_find_fault (brief);
  return fault == NULL || alg_cli_refuse (options->like, "%s", fault);
}
