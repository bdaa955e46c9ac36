mod clues;
mod fairness;
mod furnishing;
mod layouts;
mod variety;
