/* An icon and a line of text that say how something stands, never by colour alone. */

#pragma once

#include "check/assessment.h"
#include "ui/widgets/widgets.h"

typedef enum {
  ALG_TONE_PLAIN, /* No icon. */
  ALG_TONE_PENDING,
  ALG_TONE_GOOD,
  ALG_TONE_NOTE,
  ALG_TONE_WARNING,
  ALG_TONE_ERROR,
} AlgTone;

#define ALG_TYPE_STATUS (alg_status_get_type ())
G_DECLARE_FINAL_TYPE (AlgStatus, alg_status, ALG, STATUS, GtkBox)

/* With @wraps the text takes as many lines as it needs; otherwise it is cut short. */
GtkWidget *alg_status_new (gboolean wraps);
void alg_status_set (AlgStatus *self, AlgTone tone, const char *text);

static inline AlgTone
alg_tone_from_severity (AlgSeverity severity)
{
  return (AlgTone) (ALG_TONE_NOTE + severity);
}

static inline AlgTone
alg_tone_from_standing (AlgStanding standing)
{
  return (AlgTone) (ALG_TONE_PENDING + standing);
}

/* For a widget that draws the icon itself. */
const char *alg_tone_get_icon_name (AlgTone tone);
GdkRGBA alg_tone_get_color (AlgTone tone, GtkWidget *widget);
