#include "config.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#include "formats/share-link.h"
#include "ui/widgets/portal-paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"

/* In characters. More would push the buttons off a small screen. */
#define MAX_BODY 1200

#define LISTING_WIDTH 440
#define MAX_LISTING_HEIGHT 260
#define SCROLLBAR_ROOM 20

static GtkWindow *
get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

typedef struct {
  AlgAnswerFunc func;
  gpointer data;
  GtkWidget *extra;
  const char *response;
} Asking;

static gboolean
deliver_answer (gpointer data)
{
  g_autofree Asking *asking = data;

  asking->func (asking->data, asking->response);
  g_clear_object (&asking->extra);
  return G_SOURCE_REMOVE;
}

/* Only once the dialog is done, since the answer may close its parent. */
static void
on_response (Asking *asking, const char *response)
{
  asking->response = g_intern_string (response);
  g_idle_add_full (G_PRIORITY_HIGH, deliver_answer, asking, NULL);
}

void
alg_ask (gpointer parent, const AlgQuestion *question, AlgAnswerFunc func, gpointer data)
{
  g_autofree char *body =
      question->body != NULL ? alg_text_shorten (question->body, MAX_BODY) : NULL;
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), question->heading, body));

  adw_message_dialog_set_extra_child (dialog, question->extra);
  adw_message_dialog_set_close_response (dialog, question->responses[0].id);
  adw_message_dialog_set_default_response (dialog, question->responses[0].id);
  for (gsize i = 0; i < G_N_ELEMENTS (question->responses) && question->responses[i].id != NULL;
       i++) {
    const AlgResponse *response = &question->responses[i];

    adw_message_dialog_add_response (dialog, response->id, response->label);
    adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
    if (response->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, response->id);
  }
  if (func != NULL) {
    Asking asking = { func, data, question->extra != NULL ? g_object_ref (question->extra) : NULL };

    g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response),
                              g_memdup2 (&asking, sizeof asking));
  }
  gtk_window_present (GTK_WINDOW (dialog));
}

void
alg_tell (gpointer parent, const char *heading, const char *body)
{
  alg_ask (parent, &(AlgQuestion){ heading, body, .responses = { { "close", _ ("_Close") } } },
           NULL, NULL);
}

GtkWidget *
alg_listing_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", alg_column_new (label),
                                      "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                      FALSE, "width-request", LISTING_WIDTH, NULL);
  int height;

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, "listing");
  gtk_widget_add_css_class (scroller, "card");
  /* Left to itself, it would be as high as the text is when none of it wraps. */
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, LISTING_WIDTH - SCROLLBAR_ROOM, NULL,
                      &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (scroller),
                                              MIN (height, MAX_LISTING_HEIGHT));
  return scroller;
}

typedef struct {
  AlgChosenFunc func;
  gpointer data;
} Choosing;

static void
on_chosen (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autofree Choosing *choosing = data;
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *name =
        g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);

    g_strv_builder_add (builder, name);
  }
  paths = g_strv_builder_end (builder);
  g_object_unref (chooser);
  choosing->func (choosing->data, (const char *const *) paths);
}

void
alg_choose_files (gpointer parent, const AlgFileChoice *choice, AlgChosenFunc func, gpointer data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      choice->title, get_window (parent), choice->action, choice->accept_label, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  Choosing choosing = { func, data };

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_file_chooser_set_select_multiple (chooser, choice->multiple);
  /* The portal refuses to save into a folder that it has granted, and reports that as Cancel. */
  if (choice->folder != NULL &&
      !(choice->action == GTK_FILE_CHOOSER_ACTION_SAVE && alg_path_is_in_portal (choice->folder)) &&
      g_file_test (choice->folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) folder = g_file_new_for_path (choice->folder);

    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  if (choice->name != NULL)
    gtk_file_chooser_set_current_name (chooser, choice->name);
  if (choice->suffix != NULL) {
    g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
    g_autofree char *name = g_strconcat ("*.", choice->suffix, NULL);

    gtk_file_filter_set_name (filter, name);
    gtk_file_filter_add_suffix (filter, choice->suffix);
    gtk_file_chooser_add_filter (chooser, filter);
  }
  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen),
                    g_memdup2 (&choosing, sizeof choosing));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
alg_show_about (GtkWindow *parent)
{
  adw_show_about_window (
      parent, "application-name", _ ("Algorithy Studio"), "application-icon", APPLICATION_ID,
      "version", PACKAGE_VERSION, "comments",
      _ ("Design levels for Algorithy, and prove that they are as good as they claim to be."),
      "developer-name", _ ("The Algorithy Studio contributors"), "license-type",
      GTK_LICENSE_MIT_X11,
      /* Translators: say who or what made the translation. */
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
on_address_changed (GtkEditable *entry, AdwPreferencesGroup *group)
{
  g_autoptr (GError) error = NULL;
  const char *text = gtk_editable_get_text (entry);
  gboolean valid = text[0] == '\0' || alg_link_check_base_url (text, &error);
  g_autofree char *description =
      g_markup_escape_text (valid ? _ ("With the game’s address, Copy Link gives a whole URL. "
                                       "Without it, only the part that holds the level.")
                                  : error->message,
                            -1);

  alg_widget_set_class (GTK_WIDGET (entry), "error", !valid);
  adw_preferences_group_set_description (group, description);
}

void
alg_show_preferences (GtkWindow *parent)
{
  GtkWindow *window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent,
                                    "search-enabled", FALSE, "default-height", 260, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Share Links"), NULL);
  GtkWidget *entry = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Address of the game"),
                                   "input-purpose", GTK_INPUT_PURPOSE_URL, NULL);

  g_settings_bind (alg_settings_get (), "game-address", entry, "text", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (entry, "changed", G_CALLBACK (on_address_changed), group);
  on_address_changed (GTK_EDITABLE (entry), group);
  adw_preferences_group_add (group, entry);
  adw_preferences_page_add (page, group);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  gtk_window_present (window);
}
