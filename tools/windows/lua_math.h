/* MinGW's functions are less exact than glibc's, so that they would give a card another value on Windows.
   Lua is compiled with these instead, which work in four times the precision and then round. That takes microseconds,
   so powers and logarithms, which a bot may need for every move, come from musl. */
#include <math.h>
#include <quadmath.h>

#define EXACTLY(name) \
  static inline double exact_##name(double x) { return (double)name##q(x); }
EXACTLY(log10) EXACTLY(sin) EXACTLY(cos) EXACTLY(tan) EXACTLY(asin) EXACTLY(acos)
static inline double exact_atan2(double y, double x) { return (double)atan2q(y, x); }

#define log10 exact_log10
#define sin exact_sin
#define cos exact_cos
#define tan exact_tan
#define asin exact_asin
#define acos exact_acos
#define atan2 exact_atan2
