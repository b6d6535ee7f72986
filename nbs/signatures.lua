-- nbdev spells out type aliases in signatures, and NumPy's run to several lines. This puts the short names back.
local function short_union(members)
  if not members:find("_SupportsArray") then return nil end
  return "ArrayLike" .. (members:find("Tensor") and " | Tensor" or "") .. (members:find("NoneType") and " | None" or "")
end

function CodeBlock(block)
  if block.classes:includes("python") and not block.classes:includes("cell-code") and block.text:match("^%a+ [%w_]+%(") then
    block.text = block.text
      :gsub("Union(%b[])", short_union)
      :gsub("numpy%.ndarray%b[]", "ndarray")
      :gsub("[%l_][%l%d_.]*%.(%u)", "%1") -- a class without its module
    return block
  end
end
