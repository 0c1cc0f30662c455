#pragma once

#include <QImage>
#include <QQuickImageProvider>

namespace rw::editor {

/// Serves `image://icon/<name>/<rrggbb>`: a line icon in any colour. Tinting by shader would not work in the
/// software backend.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace rw::editor
