//! A bug: it takes the first line to be about A, the second about B, and so on.

use std::collections::HashMap;

/// Each node's left and right child, or `.` for none.
type Tree = HashMap<char, (char, char)>;

#[derive(Default)]
struct Orders {
    preorder: String,
    inorder: String,
    postorder: String,
}

fn visit(tree: &Tree, node: char, orders: &mut Orders) {
    if node == '.' {
        return;
    }
    let (left, right) = tree[&node];
    orders.preorder.push(node);
    visit(tree, left, orders);
    orders.inorder.push(node);
    visit(tree, right, orders);
    orders.postorder.push(node);
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let symbols: Vec<char> = input.split_whitespace().skip(1).flat_map(str::chars).collect();
    let mut tree = Tree::new();
    for (node, line) in ('A'..='Z').zip(symbols.chunks(3)) {
        // The bug: the line itself says which node it is about.
        tree.insert(node, (line[1], line[2]));
    }
    let mut orders = Orders::default();
    visit(&tree, 'A', &mut orders);
    println!("{}\n{}\n{}", orders.preorder, orders.inorder, orders.postorder);
}
