/* Preloaded into the studio, this makes the display slow to say which buttons are down, as a busy
 * or distant one is. */

#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <unistd.h>

#define DELAY_US 60'000

Bool
XIQueryPointer (Display *display, int deviceid, Window win, Window *root, Window *child,
                double *root_x, double *root_y, double *win_x, double *win_y,
                XIButtonState *buttons, XIModifierState *mods, XIGroupState *group)
{
  typeof (XIQueryPointer) *query = dlsym (RTLD_NEXT, "XIQueryPointer");

  usleep (DELAY_US);
  return query (display, deviceid, win, root, child, root_x, root_y, win_x, win_y, buttons, mods,
                group);
}
