/* The one question before tabs with work in them close. */

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/saving-private.h"

typedef struct {
  AlgWindow *window;
  GPtrArray *unsaved; /* AlgPage */
  AlgDecidedFunc func;
  gpointer data;
} Closing;

static void
finish (Closing *closing, gboolean may_close)
{
  closing->func (closing->data, may_close);
  g_ptr_array_unref (closing->unsaved);
  g_object_unref (closing->window);
  g_free (closing);
}

static void
save_next (gpointer data, gboolean may_go_on)
{
  Closing *closing = data;
  g_autoptr (AlgPage) page = NULL;

  if (!may_go_on || closing->unsaved->len == 0) {
    finish (closing, may_go_on);
    return;
  }
  page = g_ptr_array_steal_index (closing->unsaved, 0);
  alg_save_to_close (closing->window, page, save_next, closing);
}

static void
on_answered (gpointer closing, const char *response)
{
  if (g_str_equal (response, "save"))
    save_next (closing, TRUE);
  else
    finish (closing, g_str_equal (response, "discard"));
}

/* No notice could be read after the tab has gone, so all that a save would say is said before. */
static void
describe_work (GString *text, AlgPage *page)
{
  AlgDocument *document = alg_page_get_document (page);
  const AlgAssessment *assessment = alg_live_analysis_get_assessment (alg_page_get_analysis (page));
  gboolean is_modified = alg_document_is_modified (document);
  g_autofree char *name = alg_level_get_display_name (alg_document_get_level (document));

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", name);
  for (guint i = 0; is_modified && i < assessment->findings->len; i++) {
    const AlgFinding *finding = assessment->findings->pdata[i];
    gboolean gets_mended = finding->mends[0] != NULL &&
                           alg_mend_find (finding->mends[0], ALG_EDIT_STORE_NUMBERS) != NULL;

    if (alg_finding_is_refusal (finding) && !gets_mended) {
      g_autofree char *reason = alg_text_to_line (finding->message, ALG_LONG_LINE);

      g_string_append_printf (g_string_append (text, "\n  "),
                              _ ("The game would not accept it. %s"), reason);
      break;
    }
  }
  if (is_modified && alg_assessment_find_numbers_mend (assessment) != NULL)
    g_string_append_printf (text, "\n  %s", _ ("Saving updates its stored numbers."));
  if (alg_editor_has_try (alg_page_get_editor (page)))
    g_string_append_printf (text, "\n  %s",
                            _ ("Its program in Try is in no file, and will be lost."));
}

void
alg_ask_before_closing (AlgWindow *window, const GPtrArray *pages, AlgDecidedFunc func,
                        gpointer data)
{
  Closing *closing = g_new (Closing, 1);
  g_autoptr (GString) work = g_string_new (NULL);
  AlgQuestion question = {
    _ ("Save Changes?"),
    _ ("Changes that are not saved will be lost."),
    NULL,
    { { "cancel", _ ("_Cancel") },
      { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } },
  };

  *closing = (Closing){ g_object_ref (window), g_ptr_array_new_with_free_func (g_object_unref),
                        func, data };
  for (guint i = 0; i < pages->len; i++) {
    if (alg_page_has_work (pages->pdata[i]))
      describe_work (work, pages->pdata[i]);
    if (alg_document_is_modified (alg_page_get_document (pages->pdata[i])))
      g_ptr_array_add (closing->unsaved, g_object_ref (pages->pdata[i]));
  }
  if (work->len == 0) {
    finish (closing, TRUE);
    return;
  }

  if (closing->unsaved->len == 0) {
    question.heading = _ ("Discard the Try?");
    question.body = NULL;
    question.responses[2] = (AlgResponse){ NULL };
  } else if (closing->unsaved->len > 1) {
    question.responses[1].label = _ ("_Discard All");
    question.responses[2].label = _ ("_Save All");
  }
  question.extra = alg_listing_new (work->str);
  alg_ask (window, &question, on_answered, closing);
}
