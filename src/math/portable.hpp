// Elementary functions built from + − × ÷ and √ alone. The C library's differ between systems and even between CPUs;
// these give the same bits everywhere.
#pragma once

namespace freebody::portable {

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
/// Good to three units in the last place, in a third of the time. For the inner loops of quadratures.
double quick_log(double x);
double log10(double x);
double pow(double base, double exponent);

}  // namespace freebody::portable
