mod fairness;
mod furnishing;
mod layouts;
