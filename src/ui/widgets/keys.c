#include "ui/widgets/keys.h"

#include <glib/gi18n.h>

#define MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK | GDK_SUPER_MASK)

/* What a US keyboard has on its four rows, and the code of the first key of each. X11 and Wayland
 * number the keys alike. */
static const struct {
  guint first;
  const char *characters;
} us_rows[] = {
  { 10, "1234567890" }, { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,./" }
};

typedef struct {
  GtkWidget *widget;
  GActionGroup *actions;
  const AlgKey *keys;
  GtkEventController *on_window;
} Keys;

typedef struct {
  guint keyval;
  GdkModifierType modifiers;
} Chord;

guint
alg_keyval_from_keypad (guint keyval)
{
  static const guint twins[][2] = {
    { GDK_KEY_KP_Enter, GDK_KEY_Return },
    { GDK_KEY_KP_Insert, GDK_KEY_Insert },
    { GDK_KEY_KP_Delete, GDK_KEY_Delete },
    { GDK_KEY_KP_Home, GDK_KEY_Home },
    { GDK_KEY_KP_End, GDK_KEY_End },
    { GDK_KEY_KP_Page_Up, GDK_KEY_Page_Up },
    { GDK_KEY_KP_Page_Down, GDK_KEY_Page_Down },
    { GDK_KEY_KP_Up, GDK_KEY_Up },
    { GDK_KEY_KP_Down, GDK_KEY_Down },
    { GDK_KEY_KP_Left, GDK_KEY_Left },
    { GDK_KEY_KP_Right, GDK_KEY_Right },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (twins); i++)
    if (keyval == twins[i][0])
      return twins[i][1];
  if (keyval >= GDK_KEY_KP_Multiply && keyval <= GDK_KEY_KP_9)
    return gdk_keyval_to_unicode (keyval);
  return keyval;
}

static guint
find_us_keyval (guint keycode)
{
  for (gsize row = 0; row < G_N_ELEMENTS (us_rows); row++)
    if (keycode - us_rows[row].first < strlen (us_rows[row].characters))
      return (guchar) us_rows[row].characters[keycode - us_rows[row].first];
  return 0;
}

/* The designer's own Latin layout, if there is one, says best where Z and Y are. */
static guint
find_latin_keyval (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode (display, keycode, &places, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (places[i].level == 0 && keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return find_us_keyval (keycode);
}

/* What the key types. A sign that needs Shift is just that sign. */
static Chord
read_by_character (GdkDisplay *display, guint keyval, guint keycode, GdkModifierType state)
{
  Chord chord = { gdk_keyval_to_lower (alg_keyval_from_keypad (keyval)), state & MODIFIERS };
  gunichar character = gdk_keyval_to_unicode (chord.keyval);

  if (g_unichar_isalpha (character) && g_unichar_get_script (character) != G_UNICODE_SCRIPT_LATIN)
    chord.keyval = find_latin_keyval (display, keycode);
  else if (g_unichar_isgraph (character) && !g_unichar_isalpha (character))
    chord.modifiers &= ~GDK_SHIFT_MASK;
  return chord;
}

static const AlgKey *
find_key (const AlgKey *keys, Chord chord)
{
  for (const AlgKey *key = keys; key->action != NULL; key++) {
    g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

    for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
      Chord wanted;

      if (gtk_accelerator_parse (*accelerator, &wanted.keyval, &wanted.modifiers) &&
          wanted.keyval == chord.keyval && wanted.modifiers == chord.modifiers)
        return key;
    }
  }
  return NULL;
}

static gboolean
on_key_pressed (Keys *keys, guint keyval, guint keycode, GdkModifierType state)
{
  Chord by_place = { find_us_keyval (keycode), state & MODIFIERS };
  const AlgKey *key = g_ascii_isdigit (by_place.keyval) ? find_key (keys->keys, by_place) : NULL;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (key == NULL)
    key = find_key (keys->keys, read_by_character (gtk_widget_get_display (keys->widget), keyval,
                                                   keycode, state));
  if (key == NULL || !g_action_parse_detailed_name (key->action, &name, &target, NULL))
    return GDK_EVENT_PROPAGATE;

  if (g_action_group_get_action_enabled (keys->actions, name))
    g_action_group_activate_action (keys->actions, name, target);
  else if (key->why_not != NULL)
    gtk_widget_activate_action (keys->widget, "win.tell", "s", _ (key->why_not));
  return GDK_EVENT_STOP;
}

static GtkEventController *
listen (Keys *keys, GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

static void
on_mapped (Keys *keys)
{
  keys->on_window = listen (keys, GTK_WIDGET (gtk_widget_get_root (keys->widget)));
}

static void
on_unmapped (Keys *keys)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (keys->on_window), keys->on_window);
}

static void
free_keys (gpointer keys, GObject *widget)
{
  g_free (keys);
}

void
alg_widget_add_keys (gpointer widget, gpointer actions, const AlgKey *table, AlgKeyReach reach)
{
  Keys *keys = g_memdup2 (&(Keys){ widget, actions, table }, sizeof (Keys));

  g_object_weak_ref (widget, free_keys, keys);
  if (reach == ALG_KEYS_EVERYWHERE)
    g_object_connect (widget, "swapped-signal::map", on_mapped, keys, "swapped-signal::unmap",
                      on_unmapped, keys, NULL);
  else
    gtk_event_controller_set_propagation_phase (
        listen (keys, widget), reach == ALG_KEYS_FIRST ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE);
}
