#include <glib/gi18n.h>

#include "formats/folder.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portal-paths.h"
#include "ui/window/saving-private.h"
#include "ui/window/settings.h"

/* Proposed where the folder is not known yet. Accepted as it is, it gets the folder's next slug. */
#define UNNUMBERED_NAME "Level.json"

/* How long a save waits for a heavy run, so as not to store stale numbers unasked. */
#define PATIENCE_MS 1500

/* One save, from the first question to the last. It belongs to its page, whichever tab is in view.
 */
typedef struct Save Save;
struct Save {
  AlgWindow *window;
  AlgPage *page;
  gboolean choose;
  AlgDecidedFunc func; /* Set if the page is to close afterwards. */
  gpointer data;

  char *path; /* The one that was chosen, or NULL. */
  gboolean adds_file;

  /* While it waits for the analysis. */
  gboolean (*is_ready) (const Save *save);
  void (*go_on) (Save *save);
  gulong handler;
  guint timeout;
};

static void choose_file (Save *save, const char *folder, const char *name);

static void
finish (Save *save, gboolean saved)
{
  if (save->func != NULL)
    save->func (save->data, saved);
  g_object_unref (save->page);
  g_object_unref (save->window);
  g_free (save->path);
  g_free (save);
}

static AlgDocument *
get_document (const Save *save)
{
  return alg_page_get_document (save->page);
}

static AlgWorkspace *
get_workspace (const Save *save)
{
  return alg_window_get_workspace (save->window);
}

static const AlgAssessment *
get_assessment (const Save *save)
{
  return alg_live_analysis_get_assessment (alg_page_get_analysis (save->page));
}

/* The tab, or the window, may have been closed meanwhile. */
static gboolean
is_abandoned (const Save *save)
{
  return alg_document_is_closed (get_document (save));
}

/* Waiting for the analysis */

static void
stop_waiting (gpointer data)
{
  Save *save = data;

  save->timeout = 0;
  g_clear_signal_handler (&save->handler, alg_page_get_analysis (save->page));
  if (is_abandoned (save))
    finish (save, FALSE);
  else
    save->go_on (save);
}

/* Not from within the signal, since going on may edit the level. */
static void
on_analysis_changed (Save *save)
{
  if (save->is_ready (save)) {
    g_source_remove (save->timeout);
    save->timeout = g_idle_add_once (stop_waiting, save);
  }
}

static void
wait_for (Save *save, gboolean (*is_ready) (const Save *save), void (*go_on) (Save *save))
{
  if (is_ready (save)) {
    go_on (save);
    return;
  }
  save->is_ready = is_ready;
  save->go_on = go_on;
  save->handler = g_signal_connect_swapped (alg_page_get_analysis (save->page), "changed",
                                            G_CALLBACK (on_analysis_changed), save);
  save->timeout = g_timeout_add_once (PATIENCE_MS, stop_waiting, save);
}

static gboolean
is_measured (const Save *save)
{
  return get_assessment (save)->evidence.is_measured;
}

static gboolean
knows_folder (const Save *save)
{
  return !alg_live_analysis_awaits_folder (alg_page_get_analysis (save->page));
}

/* Afterwards */

static void
report_saved (Save *save)
{
  const AlgFinding *refusal = alg_assessment_find_refusal (get_assessment (save));
  const char *path = alg_document_get_path (get_document (save));
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *notice = NULL;

  if (refusal != NULL)
    notice = g_strdup_printf (_ ("Saved, but the game would not accept it. %s"), refusal->message);
  else if (!is_measured (save))
    notice = g_strdup (_ ("Saved, but the solution has not been measured yet"));
  else if (save->adds_file && name != NULL)
    notice = g_strdup_printf (_ ("Saved as “%s”"), name);
  else
    notice = g_strdup (_ ("Saved"));
  alg_page_notify (save->page, notice);
  finish (save, TRUE);
}

static void write_to (Save *save, const AlgSaveTarget *target);
static void choose_name (Save *save);

static void
on_trouble_answered (gpointer data, const char *response)
{
  Save *save = data;

  if (g_str_equal (response, "overwrite"))
    write_to (save, &(AlgSaveTarget){ save->path, .overwrites = TRUE });
  else if (g_str_equal (response, "save-as"))
    choose_name (save);
  else
    finish (save, FALSE);
}

static void
ask_about_trouble (Save *save, const GError *error)
{
  const AlgResponse overwrite = { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE };
  g_autofree char *body = g_strdup_printf (
      "%s\n\n%s", error->message, _ ("Your edits are still here, and no file was changed."));
  AlgQuestion question = {
    _ ("Could Not Save"),
    body,
    NULL,
    { { "cancel", _ ("_Cancel") }, { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    question.heading = _ ("Overwrite the Changed File?");
    question.body = _ ("Another program has changed the file since it was opened. Overwriting it "
                       "loses those changes.");
    question.responses[2] = overwrite;
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS) && save->path != NULL) {
    question.responses[2] = overwrite;
  }
  alg_window_show_page (save->window, save->page);
  alg_ask (save->window, &question, on_trouble_answered, save);
}

static void
on_written (gpointer data, const GError *error)
{
  Save *save = data;

  if (error == NULL && save->path != NULL)
    alg_recents_add (alg_document_get_path (get_document (save)));

  if (is_abandoned (save) || (error == NULL && save->func != NULL))
    finish (save, error == NULL);
  else if (error != NULL)
    ask_about_trouble (save, error);
  else
    wait_for (save, knows_folder, report_saved);
}

static void
write_to (Save *save, const AlgSaveTarget *target)
{
  char *path = g_strdup (target->path);

  save->adds_file = target->path != NULL || target->folder != NULL;
  alg_workspace_save (get_workspace (save), get_document (save), target, on_written, save);
  g_free (save->path);
  save->path = path;
}

/* Where */

static void
on_file_chosen (gpointer data, const char *const *paths)
{
  Save *save = data;
  g_autofree char *folder = *paths != NULL ? g_path_get_dirname (*paths) : NULL;
  g_autofree char *name = *paths != NULL ? g_path_get_basename (*paths) : NULL;
  g_autofree char *completed = NULL;
  /* A portal grants the very name that was chosen, and no other. */
  gboolean is_fixed = *paths != NULL && alg_path_is_in_portal (*paths);

  if (*paths == NULL) {
    finish (save, FALSE);
  } else if (!g_path_is_absolute (*paths)) {
    g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                                    _ ("Only files on this computer can be saved"));

    ask_about_trouble (save, error);
  } else if (g_str_equal (name, UNNUMBERED_NAME) && !is_fixed &&
             alg_document_get_path (get_document (save)) == NULL) {
    write_to (save, &(AlgSaveTarget){ .folder = folder });
  } else if (g_regex_match_simple ("\\.json$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
    write_to (save, &(AlgSaveTarget){ *paths, .overwrites = TRUE });
  } else if (is_fixed) {
    completed = g_strconcat (name, ".json", NULL);
    choose_file (save, NULL, completed);
  } else {
    /* The dialog has not asked about replacing a file of this name. */
    completed = g_strconcat (*paths, ".json", NULL);
    write_to (save, &(AlgSaveTarget){ completed });
  }
}

static void
choose_file (Save *save, const char *folder, const char *name)
{
  alg_choose_files (
      save->window,
      &(AlgFileChoice){ _ ("Save Level"), GTK_FILE_CHOOSER_ACTION_SAVE, folder, name, "json" },
      on_file_chosen, save);
}

/* The name that would be right in the level's folder: a copy needs a slug of its own. */
static char *
propose_name (const Save *save)
{
  AlgDocument *document = get_document (save);
  const char *folder = alg_document_get_folder (document), *path = alg_document_get_path (document);
  const char *slug = alg_document_get_level (document)->slug;
  const AlgLevel *saved = alg_document_get_saved_level (document);
  const AlgPack *pack = alg_workspace_get_pack (get_workspace (save), folder);
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;
  g_autofree char *next = NULL;

  if (alg_document_has_automatic_slug (document) &&
      !alg_workspace_is_open_folder (get_workspace (save), folder))
    return g_strdup (UNNUMBERED_NAME);
  if (alg_slug_parse (slug, NULL) && (saved == NULL || g_strcmp0 (slug, saved->slug) != 0))
    return alg_slug_to_file_name (slug);
  if (path != NULL && (pack == NULL || alg_pack_find (pack, name) == NULL))
    return g_filename_display_name (name);
  next = pack != NULL ? alg_pack_next_slug (pack) : NULL;
  return next != NULL ? alg_slug_to_file_name (next) : g_strdup (UNNUMBERED_NAME);
}

static char *
propose_folder (const Save *save)
{
  AlgLivePack *open_pack = alg_workspace_get_open_pack (get_workspace (save));
  const char *folder = alg_document_get_folder (get_document (save));

  if (open_pack != NULL && (folder == NULL || alg_document_get_path (get_document (save)) == NULL))
    folder = alg_live_pack_get_folder (open_pack);
  return folder != NULL ? g_strdup (folder) : g_get_current_dir ();
}

static void
choose_name (Save *save)
{
  g_autofree char *folder = propose_folder (save);
  g_autofree char *name = propose_name (save);

  choose_file (save, folder, name);
}

static void
on_folder_chosen (gpointer save, const char *const *paths)
{
  if (*paths != NULL)
    write_to (save, &(AlgSaveTarget){ .folder = *paths });
  else
    finish (save, FALSE);
}

/* A level's name follows from its slug, and its slug from its folder. So a new one needs no more.
 */
static void
choose_folder (Save *save)
{
  g_autofree char *folder = propose_folder (save);

  alg_window_show_page (save->window, save->page);
  alg_choose_files (save->window,
                    &(AlgFileChoice){ _ ("Choose a Folder for the Level"),
                                      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, folder,
                                      .accept_label = _ ("_Save Here") },
                    on_folder_chosen, save);
}

static void
write_level (Save *save)
{
  const char *folder = alg_document_get_folder (get_document (save));

  if (save->choose)
    choose_name (save);
  else if (alg_document_get_path (get_document (save)) != NULL)
    write_to (save, &(AlgSaveTarget){});
  else if (alg_workspace_is_open_folder (get_workspace (save), folder))
    write_to (save, &(AlgSaveTarget){ .folder = folder });
  else
    choose_folder (save);
}

/* Numbers */

static void
on_numbers_answered (gpointer data, const char *response)
{
  Save *save = data;

  if (g_str_equal (response, "update"))
    alg_live_analysis_update_numbers (alg_page_get_analysis (save->page));
  if (g_str_equal (response, "cancel"))
    finish (save, FALSE);
  else
    write_level (save);
}

static void
ask_about_numbers (Save *save)
{
  const AlgResult *result = &get_assessment (save)->evidence.result;
  g_autofree char *measured =
      alg_winner_describe (&(AlgWinner){ NULL, result->blocks, result->cycles });
  /* Translators: %s is “7 blocks, 13 cycles” or the like. */
  g_autofree char *body = g_strdup_printf (
      _ ("The solution now takes %s. The game refuses a level that stores other numbers."),
      measured);
  const AlgQuestion question = {
    _ ("Update the Stored Numbers?"),
    body,
    NULL,
    { { "cancel", _ ("_Cancel") },
      { "keep", _ ("_Keep and Save") },
      { "update", _ ("_Update and Save"), ADW_RESPONSE_SUGGESTED } },
  };

  alg_ask (save->window, &question, on_numbers_answered, save);
}

static void
check_numbers (Save *save)
{
  if (alg_assessment_find_numbers_mend (get_assessment (save)) == NULL)
    write_level (save);
  else if (save->func != NULL)
    on_numbers_answered (save, "update");
  else
    ask_about_numbers (save);
}

static void
begin (AlgWindow *window, AlgPage *page, gboolean choose, AlgDecidedFunc func, gpointer data)
{
  Save save = { g_object_ref (window), g_object_ref (page), choose, func, data };

  alg_document_end_preview (alg_page_get_document (page), TRUE);
  wait_for (g_memdup2 (&save, sizeof save), is_measured, check_numbers);
}

void
alg_save (AlgWindow *window, AlgPage *page, gboolean choose)
{
  begin (window, page, choose, NULL, NULL);
}

void
alg_save_to_close (AlgWindow *window, AlgPage *page, AlgDecidedFunc func, gpointer data)
{
  begin (window, page, FALSE, func, data);
}
