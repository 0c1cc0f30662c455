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

} // namespace rw::test
