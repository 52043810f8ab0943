#include <glib/gi18n.h>

#include "core/language.h"
#include "ui/window/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  alg_language_init ();
  g_set_application_name (_ ("Algorithy Studio"));

  application = alg_application_new ();
  return g_application_run (application, argc, argv);
}
