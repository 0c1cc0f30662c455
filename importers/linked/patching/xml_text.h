#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw::linked {

/// An element with every character that spells it. XML libraries drop the spacing in tags, and the choice of quotes and
/// of escapes.
struct XmlText {
    struct Attribute {
        std::string lead; ///< White space.
        std::string name;
        std::string equals; ///< As far as the opening quote.
        std::string value;  ///< Still escaped.
    };

    std::string lead; ///< All between it and the tag before.
    std::string name; ///< Empty for a comment or the like, which is all in `tagEnd`.
    std::vector<Attribute> attributes;
    std::string tagEnd;
    std::vector<XmlText> children;
    std::string tail;   ///< All after its last child.
    std::string endTag; ///< Empty if it closes itself.

    /// The text must be valid. The document is a node of no name, whose children are the declaration and the root.
    static XmlText parse(std::string_view text);
    void appendTo(std::string& out) const;
};

} // namespace rw::linked
