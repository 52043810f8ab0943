#pragma once

#include <adwaita.h>

#define ALG_TYPE_APPLICATION (alg_application_get_type ())
G_DECLARE_FINAL_TYPE (AlgApplication, alg_application, ALG, APPLICATION, AdwApplication)

GApplication *alg_application_new (void);
