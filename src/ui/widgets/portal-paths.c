#include "ui/widgets/portal-paths.h"

#include <gio/gio.h>
#include <string.h>

#define HOST_PATH_ATTRIBUTE "xattr::document-portal.host-path"

/* What follows the document's id in a path of the portal, or NULL for any other path. */
static const char *
skip_portal_prefix (const char *path)
{
  g_autofree char *mount = g_build_filename (g_get_user_runtime_dir (), "doc/", NULL);
  const char *const mounts[] = { mount, "/run/flatpak/doc/" };

  for (gsize i = 0; i < G_N_ELEMENTS (mounts); i++) {
    if (g_str_has_prefix (path, mounts[i])) {
      const char *slash = strchr (path + strlen (mounts[i]), '/');

      return slash != NULL ? slash + 1 : "";
    }
  }
  return NULL;
}

gboolean
alg_path_is_in_portal (const char *path)
{
  return skip_portal_prefix (path) != NULL;
}

char *
alg_path_for_display (const char *path)
{
  const char *in_portal = skip_portal_prefix (path), *home = g_get_home_dir ();
  g_autofree char *real = NULL;
  g_autofree char *abbreviated = NULL;

  if (in_portal != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (path);
    g_autoptr (GFileInfo) info =
        g_file_query_info (file, HOST_PATH_ATTRIBUTE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const char *escaped =
        info != NULL ? g_file_info_get_attribute_string (info, HOST_PATH_ATTRIBUTE) : NULL;
    g_autoptr (GString) uri = g_string_new (escaped);

    /* GIO writes other bytes as \xNN. An older portal tells only the names below the one chosen. */
    g_string_replace (uri, "%", "%25", 0);
    g_string_replace (uri, "\\x", "%", 0);
    real = escaped != NULL ? g_uri_unescape_string (uri->str, NULL) : NULL;
    path = real != NULL ? real : in_portal;
  }
  if (g_str_has_prefix (path, home) && path[strlen (home)] == '/')
    abbreviated = g_strconcat ("~", path + strlen (home), NULL);
  return g_filename_display_name (abbreviated != NULL ? abbreviated : path);
}
