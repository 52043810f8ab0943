#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/levels.h"
#include "design/mender.h"
#include "formats/level-json.h"

#define NOT_GIVEN G_MININT

typedef struct {
  AlgMendOptions options;
  gboolean json, write;
  int pick;
  char *output;
  AlgExit status;
} Call;

static void
write_mend (AlgJsonWriter *json, const AlgProvenMend *proven)
{
  g_autofree char *message = alg_proven_mend_describe (proven);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "kind", alg_mend_kind_names[proven->kind]);
  alg_json_write_count (json, "edits", proven->n_edits);
  alg_json_write_string (json, "message", message);
  if (proven->stopped != NULL)
    alg_json_write_program (json, "stops", proven->stopped);
  alg_json_write_level (json, "level", proven->after->level);
  alg_json_end_object (json);
}

static void
print_json (const char *path, const AlgMending *mending)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", path);
  alg_json_write_string (json, "goal", alg_goal_names[mending->goal]);
  alg_json_write_boolean (json, "met", mending->is_met);
  alg_json_write_boolean (json, "complete", mending->stop == ALG_STOP_FINISHED);
  alg_json_write_string (json, "stop", alg_stop_names[mending->stop]);
  alg_json_begin_list (json, "mends");
  for (guint i = 0; i < mending->mends->len; i++)
    write_mend (json, mending->mends->pdata[i]);
  alg_json_end_list (json);

  alg_json_begin_list (json, "none");
  for (AlgMendKind kind = 0; kind < ALG_N_MEND_KINDS; kind++) {
    g_autofree char *message = alg_mending_explain (mending, kind);

    if (message == NULL)
      continue;
    alg_json_begin_object (json, NULL);
    alg_json_write_string (json, "kind", alg_mend_kind_names[kind]);
    alg_json_write_count (json, "upToEdits", mending->kinds[kind].none_up_to);
    alg_json_write_string (json, "message", message);
    if (mending->kinds[kind].lack == ALG_LACK_SHADOWED)
      alg_json_write_program (json, "rival", mending->shadow);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

static void
print_for_people (const char *path, const AlgMending *mending)
{
  g_autofree char *summary = alg_mending_summarize (mending);

  alg_cli_print ("%s: ", path);
  alg_cli_print_styled (mending->is_met || mending->mends->len > 0 ? ALG_STYLE_GREEN
                                                                   : ALG_STYLE_YELLOW,
                        "%s\n", summary);
  for (guint i = 0; i < mending->mends->len; i++) {
    const AlgProvenMend *proven = mending->mends->pdata[i];

    alg_cli_print_styled (ALG_STYLE_BOLD, "%2u. %s\n", i + 1, proven->title);
    alg_cli_print ("    %s.\n", proven->effect);
    if (proven->kind == ALG_MEND_SOLUTION)
      alg_cli_print_program (proven->after->level->solution);
  }
  for (AlgMendKind kind = 0; kind < ALG_N_MEND_KINDS; kind++) {
    g_autofree char *message = alg_mending_explain (mending, kind);

    if (message != NULL)
      alg_cli_print ("%s.\n", message);
    if (mending->kinds[kind].lack == ALG_LACK_SHADOWED)
      alg_cli_print_program (mending->shadow);
  }
  if (mending->stop != ALG_STOP_FINISHED)
    alg_cli_print ("%s\n", alg_stop_describe (mending->stop));
}

static void
show_progress (AlgMending *mending, gpointer data)
{
  g_autofree char *text = alg_mending_describe_progress (mending);

  alg_cli_show_progress ("%s", text);
}

static AlgExit
save_pick (const Call *call, const AlgFacts *facts, const AlgMending *mending)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = NULL;
  const AlgProvenMend *proven;

  if ((guint) call->pick > mending->mends->len)
    return alg_cli_fail (facts->path, _ ("There is no mend number %d, so nothing is written"),
                         call->pick);
  proven = mending->mends->pdata[call->pick - 1];
  if (call->write)
    return alg_cli_store (facts->path, facts->level, proven->after->level, call->json)
               ? ALG_EXIT_OK
               : ALG_EXIT_UNUSABLE;
  saved = alg_level_save (proven->after->level, call->output, &error);
  if (saved == NULL)
    return alg_cli_fail (call->output, _ ("Could not save: %s"), error->message);
  alg_cli_tell (call->output, proven->title, call->json);
  return ALG_EXIT_OK;
}

static AlgExit
mend_level (const Call *call, const AlgFacts *facts)
{
  g_autoptr (AlgMending) mending = NULL;

  if (facts->level == NULL)
    return alg_cli_fail (facts->path, "%s", facts->error->message);
  if (!alg_cli_check_mouse (facts->path, facts->level))
    return ALG_EXIT_UNUSABLE;

  mending = alg_find_mends (facts, &call->options, NULL);
  if (call->json)
    print_json (facts->path, mending);
  else
    print_for_people (facts->path, mending);
  if (mending->mends->len == 0)
    return mending->is_met ? ALG_EXIT_OK : ALG_EXIT_LEVEL_FAILS;
  return call->pick != NOT_GIVEN ? save_pick (call, facts, mending) : ALG_EXIT_OK;
}

static void
visit_level (const AlgFacts *facts, gpointer data)
{
  Call *call = data;
  AlgExit status = mend_level (call, facts);

  call->status = MAX (call->status, status);
}

static gboolean
read_choices (AlgMendOptions *options, const char *goal, char **kept)
{
  int index = goal != NULL ? alg_names_find (alg_goal_names, goal) : ALG_GOAL_OPTIMAL;

  if (index < 0)
    return alg_cli_refuse (
        NULL, _ ("“%s” is not a goal: use optimal, trap, for, while, if or switch"), goal);
  options->goal = index;
  for (; kept != NULL && *kept != NULL; kept++) {
    index = alg_names_find (alg_mend_kind_names, *kept);
    if (index < 0 || index > ALG_MEND_STARTER)
      return alg_cli_refuse (NULL, _ ("“%s” cannot be kept: use map, palette or starter"), *kept);
    options->kept |= ALG_MEND_BIT (index);
  }
  return TRUE;
}

static gboolean
check_saving (const Call *call, char **paths)
{
  gboolean saves = call->write || call->output != NULL;

  if (saves != (call->pick != NOT_GIVEN) || (call->write && call->output != NULL))
    return alg_cli_refuse (NULL, _ ("--pick goes with either --write or -o"));
  if (!saves)
    return TRUE;
  if (call->pick < 1)
    return alg_cli_refuse (NULL, _ ("--pick counts from 1"));
  if (paths[1] != NULL || g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    return alg_cli_refuse (NULL, _ ("--pick takes one file"));
  if (call->write && g_str_equal (paths[0], "-"))
    return alg_cli_refuse (NULL, _ ("--write cannot rewrite standard input"));
  if (call->output != NULL && !alg_cli_check_level_output (call->output, paths))
    return FALSE;
  if (call->output != NULL && g_file_test (call->output, G_FILE_TEST_EXISTS))
    return alg_cli_refuse (call->output, _ ("The file exists, and is left as it is"));
  return TRUE;
}

AlgExit
alg_cli_mend (GOptionContext *context, char ***arguments)
{
  Call call = { .options.progress = show_progress, .pick = NOT_GIVEN };
  g_autoptr (AlgCliLevels) levels = NULL;
  g_autofree char *goal = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) kept = NULL;
  int max_edits = ALG_DEFAULT_MEND_EDITS;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call.json, N_ ("Print one JSON object for each level") },
    { "goal", 0, 0, G_OPTION_ARG_STRING, &goal,
      N_ ("“optimal” (default), “trap”, or a container that is to be needed"), N_ ("GOAL") },
    { "keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &kept,
      N_ ("Leave the “map”, the “palette” or the “starter” as it is"), N_ ("PART") },
    { "max-edits", 0, 0, G_OPTION_ARG_INT, &max_edits, N_ ("Make up to N edits (default: 5)"),
      "N" },
    { "pick", 0, 0, G_OPTION_ARG_INT, &call.pick, N_ ("Apply mend number N"), "N" },
    { "write", 0, 0, G_OPTION_ARG_NONE, &call.write, N_ ("Save the mended level in its own file") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save the mended level as a new file"),
      N_ ("FILE") },
    { NULL },
  };

  alg_cli_add_limit_options (context, &call.options.limits);
  if (!alg_cli_parse (context, options, arguments, 1, G_MAXUINT))
    return ALG_EXIT_UNUSABLE;
  call.output = output;
  if (!read_choices (&call.options, goal, kept) || !check_saving (&call, *arguments))
    return ALG_EXIT_UNUSABLE;
  if (max_edits < 1 || max_edits > ALG_MAX_MEND_EDITS)
    return alg_cli_fail (NULL, _ ("--max-edits must be from 1 to %d"), ALG_MAX_MEND_EDITS);

  call.options.max_edits = max_edits;
  levels = alg_cli_levels_load (*arguments, TRUE);
  alg_cli_levels_visit (levels, visit_level, &call);
  return levels->usable ? call.status : ALG_EXIT_UNUSABLE;
}
