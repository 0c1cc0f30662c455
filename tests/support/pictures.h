#pragma once

#include "exporters/image/png_export.h"
#include "tests/support/suite.h"

#include <QImage>

namespace rw::test {

inline QImage rendered(const Project& project, const Subject& subject, const PictureOptions& options)
{
    Warnings warnings;
    return QImage::fromData(QByteArray::fromStdString(must(renderPng(project, subject, options, warnings))))
        .convertToFormat(QImage::Format_ARGB32);
}

/// In any premultiplied channel. Drawing with an opacity rounds by 1 or 2, in a way that depends on the image's format.
inline int largestDifference(QImage a, QImage b)
{
    a.convertTo(QImage::Format_ARGB32_Premultiplied);
    b.convertTo(QImage::Format_ARGB32_Premultiplied);
    int largest = a.size() == b.size() ? 0 : 255;
    for (qsizetype byte = 0; byte < std::min(a.sizeInBytes(), b.sizeInBytes()); ++byte)
        largest = std::max(largest, std::abs(a.constBits()[byte] - b.constBits()[byte]));
    return largest;
}

/// Of the pixels, by more than `rounding` in any premultiplied channel. It is 1 if the sizes differ.
inline double shareThatDiffers(QImage a, QImage b, int rounding = 0)
{
    if (a.size() != b.size() || a.isNull())
        return 1;
    a.convertTo(QImage::Format_ARGB32_Premultiplied);
    b.convertTo(QImage::Format_ARGB32_Premultiplied);
    const uchar* const one = a.constBits();
    const uchar* const other = b.constBits();
    qsizetype differing = 0;
    for (qsizetype byte = 0, size = a.sizeInBytes(); byte < size; ++byte) {
        if (one[byte] - other[byte] > rounding || other[byte] - one[byte] > rounding) {
            ++differing;
            byte |= 3;
        }
    }
    return static_cast<double>(differing) / a.width() / a.height();
}

} // namespace rw::test
