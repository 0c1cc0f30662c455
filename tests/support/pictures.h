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

} // namespace rw::test
