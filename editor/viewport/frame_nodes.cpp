#include "editor/viewport/frame.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGRectangleNode>
#include <QSGTexture>

#include <map>
#include <memory>

namespace rw::editor {
namespace {

using Textures = std::map<qint64, std::unique_ptr<QSGTexture>>;

/// Lives on the render thread, as its textures must. These are transform nodes because the software backend does not
/// pass the item's position and clip on through a plain one.
struct FrameNode : QSGTransformNode {
    QSGNode* grounds = new QSGTransformNode;
    QSGNode* sprites = new QSGTransformNode;
    Textures textures; ///< By the image's cache key.

    FrameNode()
    {
        appendChildNode(grounds);
        appendChildNode(sprites);
    }
};

/// Gives `parent` one child for each item, and has `fill` set each up.
template <class Item, class Create, class Fill>
void updateChildren(QSGNode& parent, const std::vector<Item>& items, Create create, Fill fill)
{
    QSGNode* next = parent.firstChild();
    for (const Item& item : items) {
        auto* node = next ? static_cast<decltype(create())>(next) : create();
        fill(*node, item);
        if (next)
            next = next->nextSibling();
        else
            parent.appendChildNode(node);
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
}

} // namespace

QSGNode* updateNodes(QSGNode* old, QQuickWindow& window, const Frame& frame, const QColor& ground)
{
    auto* root = old ? static_cast<FrameNode*>(old) : new FrameNode;
    updateChildren(
        *root->grounds, frame.grounds, [&] { return window.createRectangleNode(); },
        [&](QSGRectangleNode& node, const QRectF& rect) {
            node.setRect(rect);
            node.setColor(ground);
        });

    Textures last = std::exchange(root->textures, {});
    updateChildren(
        *root->sprites, frame.sprites, [&] { return window.createImageNode(); },
        [&](QSGImageNode& node, const Sprite& sprite) {
            std::unique_ptr<QSGTexture>& texture = root->textures[sprite.image.cacheKey()];
            if (!texture)
                texture = std::move(last[sprite.image.cacheKey()]);
            if (!texture)
                texture.reset(window.createTextureFromImage(sprite.image));
            if (node.texture() != texture.get())
                node.setTexture(texture.get());
            node.setRect(sprite.target);
            node.setSourceRect(sprite.source);
            node.setFiltering(sprite.smooth ? QSGTexture::Linear : QSGTexture::Nearest);
        });
    return root;
}

} // namespace rw::editor
