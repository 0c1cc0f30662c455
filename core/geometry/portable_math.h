#pragma once

/// Functions that C libraries round differently, made of the operations that all of them round alike.
namespace rw::portable {

double sin(double radians);
double cos(double radians);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

} // namespace rw::portable
