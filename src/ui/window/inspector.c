#include "ui/window/inspector.h"

#include "ui/design/mend-panel.h"
#include "ui/evidence/panels.h"
#include "ui/window/level-panel.h"
#include "ui/window/settings.h"

struct _AlgInspector {
  GtkBox parent_instance;

  GtkStack *views, *panels;
  GtkStackPage *changes_page;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  AlgLiveMending *mending;
  GtkWidget *kept_bar;
  GtkWidget *opener; /* What had the keyboard when the preview came. Weak. */
};

G_DEFINE_FINAL_TYPE (AlgInspector, alg_inspector, GTK_TYPE_BOX)

/* Each is made when it is first shown, which keeps opening a level quick. */
static GtkWidget *
create_panel (AlgInspector *self, const char *name)
{
  static const struct {
    const char *name;
    GtkWidget *(*create) (AlgEditor *editor, AlgLiveAnalysis *analysis);
  } panels[] = {
    { "review", alg_review_panel_new },   { "optimum", alg_optimum_panel_new },
    { "level", alg_level_panel_new },     { "changes", alg_changes_panel_new },
    { "preview", alg_preview_panel_new }, { "try", alg_try_panel_new },
  };
  gsize i = 0;

  while (!g_str_equal (name, panels[i].name))
    i++;
  return panels[i].create (self->editor, self->analysis);
}

static GtkWidget *
fill_scroller (AlgInspector *self, GtkWidget *widget, const char *name)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (widget);

  if (gtk_scrolled_window_get_child (scroller) == NULL)
    gtk_scrolled_window_set_child (scroller, g_object_new (GTK_TYPE_VIEWPORT, "child",
                                                           create_panel (self, name),
                                                           "scroll-to-focus", TRUE, NULL));
  return gtk_viewport_get_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (scroller)));
}

static GtkWidget *
fill_visible_panel (AlgInspector *self)
{
  return fill_scroller (self, gtk_stack_get_visible_child (self->panels),
                        gtk_stack_get_visible_child_name (self->panels));
}

static void
on_panel_switched (AlgInspector *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->panels);

  if (name == NULL)
    return;
  fill_visible_panel (self);
  if (!g_str_equal (name, "changes"))
    g_settings_set_string (alg_settings_get (), "panel", name);
}

static GtkWidget *
ensure_view (AlgInspector *self, const char *name)
{
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  if (view != NULL)
    return view;
  if (g_str_equal (name, "preview")) {
    view = create_panel (self, name);
  } else if (g_str_equal (name, "mends")) {
    view = alg_mend_panel_new (self->editor, self->mending);
  } else {
    view = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    fill_scroller (self, view, name);
  }
  gtk_stack_add_named (self->views, view, name);
  return view;
}

/* The keyboard goes into a preview that was asked for here, and back to that row afterwards. */
static void
show_view (AlgInspector *self, const char *name)
{
  GtkWidget *old = gtk_stack_get_visible_child (self->views), *view = ensure_view (self, name);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->views));
  gboolean is_preview = g_str_equal (name, "preview");

  if (view == old)
    return;
  if (is_preview)
    g_set_weak_pointer (&self->opener, had_focus ? focus : NULL);
  /* GTK 4.8 would still offer the old one to a screen reader. */
  gtk_widget_set_visible (view, TRUE);
  gtk_stack_set_visible_child (self->views, view);
  gtk_widget_set_visible (old, FALSE);
  if (!had_focus)
    return;
  if (is_preview)
    gtk_widget_grab_focus (view);
  else if (self->opener != NULL && gtk_widget_get_mapped (self->opener))
    gtk_widget_grab_focus (self->opener);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus-map", NULL);
}

static void
update (AlgInspector *self)
{
  gboolean compares = alg_live_analysis_get_base_name (self->analysis) != NULL;

  if (!compares && g_strcmp0 (gtk_stack_get_visible_child_name (self->panels), "changes") == 0)
    gtk_stack_set_visible_child_name (self->panels, "review");
  gtk_stack_page_set_visible (self->changes_page, compares);

  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    show_view (self, "try");
  else if (alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->program != NULL)
    show_view (self, "preview");
  else
    show_view (self, alg_live_mending_get (self->mending) != NULL ? "mends" : "panels");

  if (self->kept_bar == NULL &&
      alg_editor_get_overlay (self->editor, ALG_OVERLAY_KEPT)->program != NULL) {
    self->kept_bar = alg_kept_bar_new (self->editor);
    gtk_box_append (GTK_BOX (self), self->kept_bar);
  }
}

static void
leave_try_and_preview (AlgInspector *self)
{
  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    alg_editor_set_mode (self->editor, ALG_MODE_SOLUTION);
  alg_editor_close_overlay (self->editor, ALG_OVERLAY_PREVIEW);
}

GtkWidget *
alg_inspector_show_panel (AlgInspector *self, const char *name)
{
  leave_try_and_preview (self);
  alg_live_mending_close (self->mending);
  gtk_stack_set_visible_child_name (self->panels, name);
  return fill_visible_panel (self);
}

void
alg_inspector_show_mends (AlgInspector *self, AlgGoal goal)
{
  leave_try_and_preview (self);
  alg_live_mending_open (self->mending, goal);
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

void
alg_inspector_bind (AlgInspector *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                    AlgLiveMending *mending)
{
  g_autofree char *panel = g_settings_get_string (alg_settings_get (), "panel");

  self->editor = editor;
  self->analysis = analysis;
  self->mending = mending;
  gtk_stack_set_visible_child_name (self->panels, panel);
  fill_visible_panel (self);
  g_signal_connect_object (self->panels, "notify::visible-child", G_CALLBACK (on_panel_switched),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mending, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
alg_inspector_dispose (GObject *object)
{
  g_clear_weak_pointer (&ALG_INSPECTOR (object)->opener);

  G_OBJECT_CLASS (alg_inspector_parent_class)->dispose (object);
}

static void
alg_inspector_class_init (AlgInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_inspector_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("inspector.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgInspector, views);
  gtk_widget_class_bind_template_child (widget_class, AlgInspector, panels);
  gtk_widget_class_bind_template_child (widget_class, AlgInspector, changes_page);
}

static void
alg_inspector_init (AlgInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
