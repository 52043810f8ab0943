#include <errno.h>
#include <glib/gi18n.h>

#include "cli/brief-options.h"
#include "design/generate/chapter.h"
#include "design/generate/dressing.h"
#include "formats/level-json.h"
#include "formats/program-text.h"
#include "pack/pack-edit.h"

#define NO_SEED G_MININT64

typedef struct {
  AlgGenerateOptions options;
  const char *folder;
  gboolean json, is_chapter;
} Call;

static void
show_progress (AlgGeneration *generation, gpointer data)
{
  g_autofree char *text =
      alg_generation_describe_progress (generation, ((Call *) data)->options.count);

  alg_cli_show_progress ("%s", text);
}

static void
print_level (const Call *call, const AlgFileChange *change, const AlgLevel *level)
{
  g_autofree char *path = g_build_filename (call->folder, change->new_name, NULL);
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, level->stored_blocks, level->stored_cycles });
  g_autoptr (AlgJsonWriter) json = NULL;

  if (!call->json) {
    alg_cli_print ("%s: %s (%s)\n", path, change->title, numbers);
    alg_cli_print_program (level->solution);
    return;
  }
  json = alg_json_writer_new (ALG_JSON_ONE_LINE);
  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", path);
  alg_json_write_string (json, "slug", change->new_slug);
  alg_json_write_string (json, "title", change->title);
  alg_json_write_count (json, "blocks", level->stored_blocks);
  alg_json_write_count (json, "cycles", level->stored_cycles);
  alg_json_write_program (json, "program", level->solution);
  alg_json_write_count (json, "seed", call->options.seed);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

/* The folder is read again, since it may have changed while the levels were made. */
static gboolean
add_levels (const Call *call, const GPtrArray *made, GError **error)
{
  g_autoptr (GPtrArray) levels = alg_levels_new ();
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (AlgPlacement));
  g_autoptr (AlgPack) pack = NULL;
  g_autoptr (AlgPackEdit) edit = NULL;
  g_autoptr (AlgPackEdit) way_back = NULL;
  g_auto (GStrv) reminders = NULL;

  if (g_mkdir_with_parents (call->folder, 0777) != 0) {
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
    return FALSE;
  }
  if ((pack = alg_pack_read (call->folder, call->options.pack, NULL, error)) == NULL)
    return FALSE;
  for (guint i = 0; i < made->len; i++) {
    g_ptr_array_add (levels, alg_level_adapt_to_pack (made->pdata[i], pack));
    g_array_append_vals (placements, &(AlgPlacement){ NULL, levels->pdata[i] }, 1);
  }
  edit =
      alg_pack_plan_place (pack, (AlgPlacement *) placements->data, placements->len, NULL, error);
  way_back = edit != NULL ? alg_pack_edit_apply (edit, error) : NULL;
  if (way_back == NULL)
    return FALSE;

  for (guint i = 0; i < levels->len; i++)
    print_level (call, &g_array_index (edit->changes, AlgFileChange, i), levels->pdata[i]);
  reminders = alg_pack_edit_list_reminders (edit);
  for (char **reminder = reminders; *reminder != NULL; reminder++)
    alg_cli_tell (call->folder, *reminder, call->json);
  return TRUE;
}

static void
explain (const Call *call, const AlgGeneration *generation)
{
  guint wanted = call->options.count;
  g_autofree char *rival =
      generation->rival != NULL ? alg_program_to_text (generation->rival, ALG_TEXT_ONE_LINE) : NULL;
  g_autofree char *count =
      g_strdup_printf (ngettext ("Made %1$u of %2$u level", "Made %1$u of %2$u levels", wanted),
                       generation->levels->len, wanted);

  alg_cli_fail (NULL, "%s. %s.", count, generation->obstacle);
  if (rival != NULL)
    alg_cli_fail (NULL, _ ("The rival that won most often: %s"), rival);
  if (generation->stop != ALG_STOP_FINISHED)
    alg_cli_fail (NULL, "%s", alg_stop_describe (generation->stop));
}

static AlgExit
generate (Call *call, const AlgBrief *brief)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgPack) pack = NULL;
  g_autoptr (AlgGeneration) generation = NULL;

  if (g_file_test (call->folder, G_FILE_TEST_EXISTS) &&
      (pack = alg_pack_read (call->folder, NULL, NULL, &error)) == NULL)
    return alg_cli_fail (call->folder, "%s", error->message);
  call->options.pack = pack;
  generation =
      (call->is_chapter ? alg_generate_chapter : alg_generate) (brief, &call->options, NULL);
  if (generation->levels->len > 0 && !add_levels (call, generation->levels, &error))
    return alg_cli_fail (call->folder, _ ("Could not save: %s"), error->message);
  if (generation->levels->len == call->options.count)
    return ALG_EXIT_OK;
  explain (call, generation);
  return ALG_EXIT_LEVEL_FAILS;
}

AlgExit
alg_cli_generate (GOptionContext *context, char ***arguments)
{
  Call call = { .options = { .progress = show_progress, .data = &call } };
  g_auto (AlgBriefOptions) given = {};
  g_auto (AlgBrief) brief = {};
  g_autofree char *folder = NULL;
  gint64 seed = NO_SEED;
  int count = 1;
  const GOptionEntry options[] = {
    { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("Make N levels (default: 1)"), "N" },
    { "chapter", 0, 0, G_OPTION_ARG_NONE, &call.is_chapter,
      N_ ("With --teach: make each level harder than the last") },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed,
      N_ ("Make the same maps each time (default: new ones)"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The folder to add them to"),
      N_ ("FOLDER") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &call.json, N_ ("Print one JSON object for each level") },
    { NULL },
  };

  alg_cli_add_limit_options (context, &call.options.limits);
  alg_cli_add_brief_options (context, &given);
  if (!alg_cli_parse (context, options, arguments, 0, 0) || !alg_cli_read_brief (&given, &brief))
    return ALG_EXIT_UNUSABLE;
  if (folder == NULL || *folder == '\0')
    return alg_cli_fail (NULL, _ ("-o FOLDER is needed"));
  if (call.is_chapter && brief.program != NULL)
    return alg_cli_fail (
        NULL,
        _ ("--chapter goes with --teach, since each of its levels has a solution of its own"));
  if (count < 1 || count > (call.is_chapter ? ALG_MAX_CHAPTER_LEVELS : ALG_MAX_BRIEF_COUNT))
    return alg_cli_fail (NULL, _ ("--count must be from 1 to %d"),
                         call.is_chapter ? ALG_MAX_CHAPTER_LEVELS : ALG_MAX_BRIEF_COUNT);
  if (seed != NO_SEED && (seed < 0 || seed > G_MAXUINT32))
    return alg_cli_fail (NULL, _ ("--seed must be from 0 to %u"), G_MAXUINT32);

  call.folder = folder;
  call.options.count = count;
  call.options.seed = seed != NO_SEED ? (guint32) seed : g_random_int ();
  return generate (&call, &brief);
}
