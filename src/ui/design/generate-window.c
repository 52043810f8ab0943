#include "ui/design/generate-window.h"

#include <glib/gi18n.h>

#include "design/generate/dressing.h"
#include "edit/history.h"
#include "ui/design/brief-form.h"
#include "ui/design/level-card.h"
#include "ui/pack/pack-row.h"
#include "ui/program/program-thumbnail.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/status.h"

/* To begin with. A smaller main window sets the size. */
#define LARGEST_WIDTH 1160
#define LARGEST_HEIGHT 900

struct _AlgGenerateWindow {
  AdwWindow parent_instance;

  AlgBriefForm *form;
  GtkFlowBox *gallery;
  AlgStatus *status, *obstacle;
  AlgProgramThumbnail *rival;
  GtkWidget *obstacle_box, *placeholder, *stop_button, *place;
  GtkEditable *slug;
  GtkButton *add_button;
  GSimpleActionGroup *actions;

  AlgWorkspace *workspace;
  AlgGenerateRequest *request; /* The last one, or NULL. */
  AlgJob *job;
  AlgGeneration *generation; /* Its last news, or NULL. */
  int first_card;            /* Of its levels; those before were picked from earlier ones. */
  gint64 adding_time;        /* When the picked levels were handed to the folder, or 0. */
};

G_DEFINE_FINAL_TYPE (AlgGenerateWindow, alg_generate_window, ADW_TYPE_WINDOW)

static AlgWindow *
get_parent (AlgGenerateWindow *self)
{
  return ALG_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* Of the open folder; NULL without one, or before it is read. */
static AlgPack *
get_pack (AlgGenerateWindow *self)
{
  AlgLivePack *live = alg_workspace_get_open_pack (self->workspace);

  return live != NULL ? alg_live_pack_get_pack (live) : NULL;
}

static AlgLevelCard *
get_card (AlgGenerateWindow *self, int index)
{
  return ALG_LEVEL_CARD (gtk_flow_box_get_child_at_index (self->gallery, index));
}

/* AlgLevel, of the cards from @first on; with @only_picked, of those that are. */
static GPtrArray *
list_levels (AlgGenerateWindow *self, int first, gboolean only_picked)
{
  GPtrArray *levels = alg_levels_new ();

  for (int i = first; get_card (self, i) != NULL; i++)
    if (!only_picked || alg_level_card_is_picked (get_card (self, i)))
      g_ptr_array_add (levels, alg_level_ref (alg_level_card_get_level (get_card (self, i))));
  return levels;
}

/* The footer */

static char *
describe_place (AlgGenerateWindow *self, guint n_picked)
{
  const AlgPack *pack = get_pack (self);
  const AlgPackFile *next =
      pack != NULL ? alg_pack_find_twin_by_slug (pack, gtk_editable_get_text (self->slug), NULL)
                   : NULL;
  g_autofree char *name = next != NULL ? alg_pack_file_get_display_name (next) : NULL;

  if (n_picked == 0)
    return g_strdup (
        get_card (self, 0) != NULL ? _ ("Each level is proven. Click those that you want.") : "");
  if (name != NULL)
    return g_strdup_printf (ngettext ("%1$u level picked, to go before “%2$s”",
                                      "%1$u levels picked, to go before “%2$s”", n_picked),
                            n_picked, name);
  return g_strdup_printf (ngettext ("%u level picked", "%u levels picked", n_picked), n_picked);
}

static void
update (AlgGenerateWindow *self)
{
  g_autoptr (GPtrArray) picked = NULL;
  g_autofree char *text = NULL;
  gboolean has_folder;

  if (self->workspace == NULL)
    return;
  picked = list_levels (self, 0, TRUE);
  has_folder = alg_workspace_get_open_pack (self->workspace) != NULL;
  text = self->job != NULL
             ? alg_generation_describe_progress (self->generation, self->request->count)
             : describe_place (self, picked->len);
  alg_status_set (self->status, self->job != NULL ? ALG_TONE_PENDING : ALG_TONE_PLAIN, text);
  gtk_widget_set_visible (self->placeholder, self->job == NULL && get_card (self, 0) == NULL);
  gtk_widget_set_visible (self->stop_button, self->job != NULL);
  gtk_widget_set_visible (self->place, has_folder);
  gtk_button_set_label (self->add_button,
                        has_folder ? _ ("_Add to Folder") : _ ("Choose _a Folder…"));
  alg_action_set_enabled (self->actions, "add",
                          picked->len > 0 && (!has_folder || get_pack (self) != NULL));
  alg_action_set_enabled (self->actions, "roll", self->job == NULL);
}

static void
show_next_slug (AlgGenerateWindow *self)
{
  g_autofree char *slug = get_pack (self) != NULL ? alg_pack_next_slug (get_pack (self)) : NULL;

  g_object_set (self->slug, "placeholder-text", slug, NULL);
  update (self);
}

/* With no @text there is none. */
static void
show_obstacle (AlgGenerateWindow *self, const char *text, AlgProgram *rival)
{
  g_autofree char *sentence = g_strconcat (text, ".", NULL);

  gtk_widget_set_visible (self->obstacle_box, text != NULL);
  alg_status_set (self->obstacle, ALG_TONE_WARNING, text != NULL ? sentence : "");
  alg_program_thumbnail_show (self->rival, rival);
}

/* Making levels */

static void
show_level (AlgGenerateWindow *self, AlgLevel *level, int index)
{
  const AlgGenerateRequest *request = self->request;
  AlgLevelCard *card = get_card (self, index);

  if (card == NULL) {
    card = alg_level_card_new (level, request->is_chapter             ? ALG_CARD_OF_CHAPTER
                                      : request->brief.kept.width > 0 ? ALG_CARD_VARIATION
                                                                      : ALG_CARD_PLAIN);
    alg_level_card_set_picked (card, request->is_chapter);
    gtk_flow_box_append (self->gallery, GTK_WIDGET (card));
  } else if (alg_level_card_get_level (card) != level) {
    alg_level_card_set_level (card, level);
  }
}

static void
take_generation (gpointer owner, gpointer news, gboolean is_last)
{
  AlgGenerateWindow *self = owner;
  AlgGeneration *generation = news;

  alg_generation_unref (self->generation);
  self->generation = alg_generation_ref (generation);
  for (guint i = 0; i < generation->levels->len; i++)
    show_level (self, generation->levels->pdata[i], self->first_card + (int) i);
  if (is_last) {
    g_clear_pointer (&self->job, alg_job_drop);
    show_obstacle (self, generation->obstacle, generation->rival);
  }
  update (self);
}

static void
start_job (AlgGenerateWindow *self, GPtrArray *chapter, guint index)
{
  static const AlgJobKind kind = ALG_GENERATE_JOB_KIND (take_generation);
  AlgGenerateRequest request = *self->request;

  request.pack = get_pack (self);
  request.chapter = chapter;
  request.index = index;
  g_clear_pointer (&self->generation, alg_generation_unref);
  self->generation = alg_generation_new ();
  self->job = alg_job_start (&kind, alg_generate_request_copy (&request), self);
  show_obstacle (self, NULL, NULL);
  update (self);
}

/* Cards that the designer has picked stay, as plain ones. A chapter's were picked for the designer.
 */
static void
clear_gallery (AlgGenerateWindow *self)
{
  AlgLevelCard *card;

  g_clear_pointer (&self->job, alg_job_drop);
  self->first_card = 0;
  while ((card = get_card (self, self->first_card)) != NULL) {
    if (alg_level_card_is_picked (card) && alg_level_card_get_kind (card) != ALG_CARD_OF_CHAPTER) {
      alg_level_card_set_kind (card, ALG_CARD_PLAIN);
      self->first_card++;
    } else {
      gtk_flow_box_remove (self->gallery, GTK_WIDGET (card));
    }
  }
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgGenerateWindow *self = data;
  AlgGenerateRequest *request = alg_brief_form_read (self->form);
  g_autofree char *fault = alg_brief_find_fault (&request->brief);

  if (fault != NULL) {
    alg_generate_request_free (request);
    show_obstacle (self, fault, NULL);
    return;
  }
  clear_gallery (self);
  g_clear_pointer (&self->request, alg_generate_request_free);
  self->request = request;
  start_job (self, NULL, 0);
}

static void
roll (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgGenerateWindow *self = data;
  g_autoptr (GPtrArray) chapter = list_levels (self, self->first_card, FALSE);

  start_job (self, chapter, g_variant_get_int32 (index) - self->first_card);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgGenerateWindow *self = data;

  if (self->job != NULL)
    g_cancellable_cancel (alg_job_get_cancellable (self->job));
}

/* Using levels */

static void
on_card_activated (AlgGenerateWindow *self, AlgLevelCard *card)
{
  alg_level_card_set_picked (card, !alg_level_card_is_picked (card));
  update (self);
}

static void
open_card (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgGenerateWindow *self = data;
  const char *folder = alg_window_get_home_folder (get_parent (self));
  g_autoptr (AlgLevel) level = alg_level_adapt_to_pack (
      alg_level_card_get_level (get_card (self, g_variant_get_int32 (index))),
      alg_workspace_get_pack (self->workspace, folder));

  gtk_window_close (GTK_WINDOW (self));
  alg_workspace_add_new (self->workspace, level, folder, TRUE);
}

static AlgLevel *
get_level_in_view (AlgGenerateWindow *self)
{
  AlgPage *page = alg_window_get_page (get_parent (self));

  return page != NULL ? alg_editor_get_level (alg_page_get_editor (page)) : NULL;
}

/* A variation can replace only the level that it was made of. Returns whether that is out of view.
 */
static gboolean
demote_stray_variations (AlgGenerateWindow *self)
{
  const AlgLevel *level = get_level_in_view (self);
  const AlgLevel *model = self->request != NULL ? self->request->brief.model : NULL;

  if (level != NULL && model != NULL && g_strcmp0 (level->id, model->id) == 0)
    return FALSE;
  for (int i = 0; get_card (self, i) != NULL; i++)
    if (alg_level_card_get_kind (get_card (self, i)) == ALG_CARD_VARIATION)
      alg_level_card_set_kind (get_card (self, i), ALG_CARD_PLAIN);
  return TRUE;
}

/* The proof is for the whole puzzle, so a palette that the form has changed comes along. */
static void
use_card (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgGenerateWindow *self = data;
  const AlgLevel *variation =
      alg_level_card_get_level (get_card (self, g_variant_get_int32 (index)));
  AlgEditor *editor;
  AlgLevel *level;

  /* A second launch may have opened another level behind this window. */
  if (demote_stray_variations (self)) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }
  editor = alg_page_get_editor (alg_window_get_page (get_parent (self)));
  level = alg_level_copy (alg_editor_get_level (editor));
  alg_level_set_puzzle (level, variation);
  level->stored_blocks = variation->stored_blocks;
  level->stored_cycles = variation->stored_cycles;
  gtk_window_close (GTK_WINDOW (self));
  alg_editor_set_mode (editor, ALG_MODE_SOLUTION);
  alg_document_commit (alg_editor_get_document (editor), level, NULL);
}

static void
on_folder_chosen (gpointer data, const char *const *paths)
{
  g_autoptr (AlgGenerateWindow) self = data;
  g_autoptr (GFile) folder = *paths != NULL ? g_file_new_for_path (*paths) : NULL;

  if (folder != NULL && get_parent (self) != NULL)
    alg_window_open_file (get_parent (self), folder);
}

static void
add_picked (AlgGenerateWindow *self)
{
  g_autoptr (GPtrArray) picked = list_levels (self, 0, TRUE);
  g_autofree char *slug = g_strstrip (g_strdup (gtk_editable_get_text (self->slug)));
  const AlgPack *pack = get_pack (self);
  AlgArrangement *arrangement;

  if (picked->len == 0 || pack == NULL)
    return;
  arrangement =
      alg_arrangement_new (ALG_ARRANGE_PLACE, pack->folder,
                           ngettext ("Add Generated Level", "Add Generated Levels", picked->len));
  for (guint i = 0; i < picked->len; i++) {
    g_autoptr (AlgLevel) level = alg_level_adapt_to_pack (picked->pdata[i], pack);

    alg_arrangement_add_level (arrangement, level);
  }
  if (*slug != '\0')
    alg_arrangement_set_slug (arrangement, slug);
  self->adding_time = alg_history_tick ();
  gtk_window_close (GTK_WINDOW (self));
  alg_window_arrange (get_parent (self), arrangement, TRUE);
}

static void
add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgGenerateWindow *self = data;

  if (alg_workspace_get_open_pack (self->workspace) != NULL)
    add_picked (self);
  else
    alg_choose_files (self,
                      &(AlgFileChoice){ _ ("Choose a Folder for the Levels"),
                                        GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
                      on_folder_chosen, g_object_ref (self));
}

/* The window */

/* Picks stay if the designer did not consent to new slugs, or if adding failed. */
static void
forget_added (AlgGenerateWindow *self)
{
  if (self->adding_time != 0 &&
      alg_workspace_get_undo_time (self->workspace, NULL) > self->adding_time) {
    for (int i = 0; get_card (self, i) != NULL; i++)
      alg_level_card_set_picked (get_card (self, i), FALSE);
    gtk_editable_set_text (self->slug, "");
  }
  self->adding_time = 0;
}

static void
follow_level_in_view (AlgGenerateWindow *self)
{
  AlgPage *page = alg_window_get_page (get_parent (self));

  alg_brief_form_set_model (self->form, get_level_in_view (self),
                            page != NULL ? alg_page_get_selection (page) : (AlgRect){});
  demote_stray_variations (self);
}

void
alg_generate_window_present (AlgGenerateWindow *self, AlgGenerateStart start)
{
  forget_added (self);
  follow_level_in_view (self);
  if (start != ALG_GENERATE_AS_BEFORE)
    alg_brief_form_choose_model (self->form, start == ALG_GENERATE_VARIATIONS);
  if (start != ALG_GENERATE_AS_BEFORE || self->request == NULL)
    generate (NULL, NULL, self);
  show_next_slug (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
alg_generate_window_unmap (GtkWidget *widget)
{
  stop (NULL, NULL, widget);
  GTK_WIDGET_CLASS (alg_generate_window_parent_class)->unmap (widget);
}

static void
alg_generate_window_dispose (GObject *object)
{
  AlgGenerateWindow *self = ALG_GENERATE_WINDOW (object);

  g_clear_pointer (&self->job, alg_job_drop);
  g_clear_pointer (&self->request, alg_generate_request_free);
  g_clear_pointer (&self->generation, alg_generation_unref);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (alg_generate_window_parent_class)->dispose (object);
}

static void
alg_generate_window_class_init (AlgGenerateWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_generate_window_dispose;
  widget_class->unmap = alg_generate_window_unmap;
  g_type_ensure (ALG_TYPE_BRIEF_FORM);
  g_type_ensure (ALG_TYPE_PROGRAM_THUMBNAIL);
  g_type_ensure (ALG_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("generate-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, form);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, gallery);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, status);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, obstacle);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, rival);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, obstacle_box);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, placeholder);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, stop_button);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, place);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, slug);
  gtk_widget_class_bind_template_child (widget_class, AlgGenerateWindow, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, add_picked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK,
                                       "gallery.generate", NULL);
}

static void
alg_generate_window_init (AlgGenerateWindow *self)
{
  static const GActionEntry entries[] = {
    { "generate", generate },   { "stop", stop },      { "add", add },
    { "open", open_card, "i" }, { "roll", roll, "i" }, { "use", use_card, "i" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = alg_widget_add_actions (self, "gallery", entries, G_N_ELEMENTS (entries));
}

AlgGenerateWindow *
alg_generate_window_new (AlgWindow *parent)
{
  AlgGenerateWindow *self = g_object_new (ALG_TYPE_GENERATE_WINDOW, "transient-for", parent, NULL);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), LARGEST_WIDTH),
                               MIN (gtk_widget_get_height (GTK_WIDGET (parent)), LARGEST_HEIGHT));
  self->workspace = g_object_ref (alg_window_get_workspace (parent));
  alg_brief_form_bind (self->form, self->workspace);
  g_signal_connect_swapped (self->workspace, "packs-changed", G_CALLBACK (show_next_slug), self);
  g_signal_connect_swapped (self->workspace, "folder-changed", G_CALLBACK (show_next_slug), self);
  return self;
}
