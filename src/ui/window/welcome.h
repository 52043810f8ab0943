#pragma once

#include <adwaita.h>

#define ALG_TYPE_WELCOME (alg_welcome_get_type ())
G_DECLARE_FINAL_TYPE (AlgWelcome, alg_welcome, ALG, WELCOME, AdwBin)

/* What the window shows with no level open: ways to start, recent files and the campaign. */
GtkWidget *alg_welcome_new (void);
