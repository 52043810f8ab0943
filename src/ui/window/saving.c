#include "ui/window/saving.h"

#include <glib/gi18n.h>

#include "check/gate.h"
#include "check/uniqueness.h"
#include "solver/optimum.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"
#include "ui/window/window.h"

/* One save, from the first question to the last. It belongs to its page, whichever tab is in view.
 */
typedef struct {
  AlgPage *page;
  gboolean choose_file;
  AlgDecidedFunc func; /* Set if the page is to close afterwards. */
} Save;

static void choose_file (Save *save);

static Save *
save_new (AlgPage *page, gboolean choose, AlgDecidedFunc func)
{
  return g_memdup2 (&(Save){ g_object_ref (page), choose, func }, sizeof (Save));
}

static void
finish (Save *save, gboolean done)
{
  if (save->func != NULL)
    save->func (save->page, done);
  g_object_unref (save->page);
  g_free (save);
}

static AlgDocument *
get_document (const Save *save)
{
  return alg_page_get_document (save->page);
}

/* One line for each reason that the game would refuse the saved file. */
static char *
list_refusals (const Save *save, const AlgResult *result)
{
  const AlgLevel *level = alg_document_get_saved_level (get_document (save));
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  GString *text = g_string_new (NULL);

  /* A notice has room for one reason. Twins come first, since the Review panel shows the rest. */
  alg_check_uniqueness_in_folder (level, alg_document_get_path (get_document (save)), findings);
  alg_gate_check (level, result, findings);
  for (guint i = 0; i < findings->len && text->len < 600; i++) {
    const AlgFinding *finding = findings->pdata[i];

    if (finding->severity == ALG_SEVERITY_ERROR)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", finding->message);
  }
  return g_string_free (text, FALSE);
}

static void
on_refusals_read (gpointer save, const char *response)
{
  finish (save, g_str_equal (response, "close"));
}

static void
report_saved (Save *save)
{
  const AlgResult *result =
      alg_live_run_get_result (alg_editor_get_solution_run (alg_page_get_editor (save->page)));
  g_autofree char *refusals = result != NULL ? list_refusals (save, result) : NULL;
  g_autofree char *notice = NULL;

  if (refusals == NULL) {
    notice = g_strdup (_ ("Saved, but the solution has not been measured yet"));
  } else if (refusals[0] == '\0') {
    notice = g_strdup (_ ("Saved"));
  } else if (save->func != NULL) {
    /* A notice would go with the tab before anyone could read it. */
    const AlgQuestion question = { _ ("Saved, but the Game Would Not Accept It"),
                                   refusals,
                                   NULL,
                                   { { "keep", _ ("_Keep Open") },
                                     { "close", _ ("_Close"), ADW_RESPONSE_SUGGESTED } } };

    alg_ask (save->page, &question, on_refusals_read, save);
    return;
  } else {
    notice = g_strdup_printf (_ ("Saved, but the game would not accept it. %.*s"),
                              (int) strcspn (refusals, "\n"), refusals);
  }
  alg_page_notify (save->page, notice);
  finish (save, TRUE);
}

static void conclude (Save *save, const GError *error);

static void
write_to (Save *save, const char *path)
{
  g_autoptr (GError) error = NULL;
  AlgPage *holder =
      alg_window_find_page (ALG_WINDOW (gtk_widget_get_root (GTK_WIDGET (save->page))), path);

  if (holder != NULL && holder != save->page)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("That file is open in another tab"));
  else if (alg_document_save_as (get_document (save), path, &error))
    alg_recents_add (alg_document_get_path (get_document (save)));
  conclude (save, error);
}

static void
on_trouble_answered (gpointer data, const char *response)
{
  Save *save = data;
  g_autofree char *path = g_strdup (alg_document_get_path (get_document (save)));

  if (g_str_equal (response, "overwrite"))
    write_to (save, path);
  else if (g_str_equal (response, "save-as"))
    choose_file (save);
  else
    finish (save, FALSE);
}

static void
conclude (Save *save, const GError *error)
{
  AlgQuestion question = { _ ("Could Not Save"), .responses = { { "cancel", _ ("_Cancel") },
                                                                { "save-as", _ ("Save _As…"),
                                                                  ADW_RESPONSE_SUGGESTED } } };
  g_autofree char *body = NULL;

  if (error == NULL) {
    report_saved (save);
    return;
  }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    question.heading = _ ("Overwrite the Changed File?");
    question.body = _ ("Another program has changed the file since it was opened. Overwriting it "
                       "loses those changes.");
    question.responses[2] =
        (AlgResponse){ "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE };
  } else {
    body = g_strdup_printf ("%s\n\n%s", error->message,
                            _ ("Your edits are still here, and no file was changed."));
    question.body = body;
  }
  alg_ask (save->page, &question, on_trouble_answered, save);
}

static void
on_file_chosen (gpointer save, const char *const *paths)
{
  if (*paths != NULL)
    write_to (save, *paths);
  else
    finish (save, FALSE);
}

static void
choose_file (Save *save)
{
  const char *own_folder = alg_document_get_folder (get_document (save));
  g_autofree char *folder = own_folder != NULL ? g_strdup (own_folder) : g_get_current_dir ();
  g_autofree char *name = alg_document_propose_name (get_document (save), folder);

  alg_choose_files (
      save->page,
      &(AlgFileChoice){ _ ("Save Level"), GTK_FILE_CHOOSER_ACTION_SAVE, folder, name, "json" },
      on_file_chosen, save);
}

static void
write_level (Save *save)
{
  g_autoptr (GError) error = NULL;

  if (save->choose_file || alg_document_get_path (get_document (save)) == NULL) {
    choose_file (save);
  } else {
    alg_document_save (get_document (save), &error);
    conclude (save, error);
  }
}

static void
on_numbers_answered (gpointer data, const char *response)
{
  Save *save = data;

  if (g_str_equal (response, "update"))
    alg_editor_update_numbers (alg_page_get_editor (save->page));
  if (g_str_equal (response, "cancel"))
    finish (save, FALSE);
  else
    write_level (save);
}

static void
ask_about_numbers (Save *save)
{
  const AlgResult *result =
      alg_live_run_get_result (alg_editor_get_solution_run (alg_page_get_editor (save->page)));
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

  alg_ask (save->page, &question, on_numbers_answered, save);
}

static void
begin (Save *save)
{
  AlgEditor *editor = alg_page_get_editor (save->page);

  alg_document_end_preview (get_document (save), TRUE);
  alg_live_run_hurry (alg_editor_get_solution_run (editor));
  if (alg_editor_is_stale (editor))
    ask_about_numbers (save);
  else
    write_level (save);
}

void
alg_save (AlgPage *page, gboolean choose)
{
  begin (save_new (page, choose, NULL));
}

static void
on_closing_answered (gpointer data, const char *response)
{
  Save *save = data;
  if (g_str_equal (response, "save"))
    begin (save);
  else
    finish (save, g_str_equal (response, "discard"));
}

void
alg_ask_before_closing (AlgPage *page, AlgDecidedFunc func)
{
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that will be lost unless they are saved."),
      alg_level_get_display_title (alg_document_get_level (alg_page_get_document (page))));
  const AlgQuestion question = {
    _ ("Save Changes?"),
    body,
    NULL,
    { { "cancel", _ ("_Cancel") },
      { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } },
  };

  alg_ask (page, &question, on_closing_answered, save_new (page, FALSE, func));
}
