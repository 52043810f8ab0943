#include "ui/widgets/status.h"

struct _AlgStatus {
  GtkBox parent_instance;

  GtkWidget *icon;
  GtkLabel *label;
  AlgTone tone;
};

G_DEFINE_FINAL_TYPE (AlgStatus, alg_status, GTK_TYPE_BOX)

enum {
  PROP_WRAPS = 1,
  PROP_LINES,
};

static const struct {
  const char *icon_name, *css_class;
} tones[] = {
  [ALG_TONE_PLAIN] = { NULL, "plain" },
  [ALG_TONE_PENDING] = { "alg-pending-symbolic", "dim-label" },
  [ALG_TONE_GOOD] = { "alg-good-symbolic", "success" },
  [ALG_TONE_NOTE] = { "alg-note-symbolic", "accent" },
  [ALG_TONE_WARNING] = { "alg-warning-symbolic", "warning" },
  [ALG_TONE_ERROR] = { "alg-error-symbolic", "error" },
};

const char *
alg_tone_get_icon_name (AlgTone tone)
{
  return tones[tone].icon_name;
}

GdkRGBA
alg_tone_get_color (AlgTone tone, GtkWidget *widget)
{
  g_autofree char *name = g_strconcat (tones[tone].css_class, "_color", NULL);

  if (tone <= ALG_TONE_PENDING)
    return alg_widget_get_color (widget, "window_fg_color", 0.55F);
  return alg_widget_get_color (widget, name, 1);
}

void
alg_status_set (AlgStatus *self, AlgTone tone, const char *text)
{
  if (tone != self->tone) {
    gtk_widget_remove_css_class (self->icon, tones[self->tone].css_class);
    gtk_widget_add_css_class (self->icon, tones[tone].css_class);
    gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), tones[tone].icon_name);
    gtk_widget_set_visible (self->icon, tone != ALG_TONE_PLAIN);
    self->tone = tone;
  }
  alg_label_show_text (self->label, text);
}

static gboolean
show_cut_text (GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
alg_status_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AlgStatus *self = ALG_STATUS (object);
  gboolean wraps = id == PROP_WRAPS && g_value_get_boolean (value);

  if (id == PROP_LINES) {
    gtk_label_set_wrap (self->label, TRUE);
    gtk_label_set_lines (self->label, g_value_get_int (value));
    return;
  }
  alg_widget_set_class (GTK_WIDGET (self), "wraps", wraps);
  gtk_widget_set_valign (self->icon, wraps ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_valign (GTK_WIDGET (self), wraps ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_label_set_wrap (self->label, wraps);
  gtk_widget_set_hexpand (GTK_WIDGET (self->label), wraps);
  gtk_label_set_ellipsize (self->label, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
}

static void
alg_status_class_init (AlgStatusClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = alg_status_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_WRAPS,
      g_param_spec_boolean ("wraps", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  /* How many lines the text may take before it is cut short. */
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_LINES,
                                   g_param_spec_int ("lines", NULL, NULL, 1, G_MAXINT, 1,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
alg_status_init (AlgStatus *self)
{
  self->icon = g_object_new (GTK_TYPE_IMAGE, "visible", FALSE, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "has-tooltip", TRUE, NULL);
  g_signal_connect (self->label, "query-tooltip", G_CALLBACK (show_cut_text), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "status");
  gtk_box_append (GTK_BOX (self), self->icon);
  gtk_box_append (GTK_BOX (self), alg_column_new (GTK_WIDGET (self->label)));
}

GtkWidget *
alg_status_new (gboolean wraps)
{
  return g_object_new (ALG_TYPE_STATUS, "wraps", wraps, NULL);
}
