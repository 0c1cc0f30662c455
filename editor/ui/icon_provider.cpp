#include "editor/ui/icon_provider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <Qt>

namespace rw::editor {

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    QFile file(":/icons/" + id.section('/', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer svg(file.readAll().replace("currentColor", '#' + id.section('/', 1).toLatin1()));
    QImage image(requestedSize.isEmpty() ? svg.defaultSize() : requestedSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    if (size)
        *size = image.size();
    return image;
}

} // namespace rw::editor
